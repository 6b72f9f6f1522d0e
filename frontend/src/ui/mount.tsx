import { type ComponentChildren, render } from "preact";
import { Questions } from "./confirm";
import { keepFocus } from "./focus";
import { Notices } from "./notices";
import { Voice } from "./speech";

/** Draws a page, with what every page has. */
export function mount(page: ComponentChildren): void {
  const root = document.getElementById("app") as HTMLElement;
  keepFocus(root);
  render(
    <>
      {page}
      <Questions />
      <Notices />
      <Voice />
    </>,
    root,
  );
}

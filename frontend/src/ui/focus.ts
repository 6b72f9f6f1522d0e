/** The attributes of an element that takes the focus when something near it has lost it. */
export const home = { tabIndex: -1, "data-home": "" };

const lineOf = (element: Element | null): Element[] =>
  element ? [element, ...lineOf(element.parentElement)] : [];

/** From now on, when what holds the focus is moved, it keeps it. When it goes, the nearest `home` takes it. */
export function keepFocus(root: HTMLElement): void {
  let line: Element[] = [root];
  addEventListener("focusin", ({ target }) => {
    if (target instanceof Element) line = lineOf(target);
  });
  new MutationObserver((changes) => {
    if (!document.activeElement?.matches("body, :disabled")) return;
    const [last] = line;
    const moved = changes.some(({ addedNodes }) =>
      [...addedNodes].some((node) => node.contains(last ?? null)),
    );
    // What lies behind a modal dialog refuses the focus, so each is tried in turn.
    const homes = line.flatMap((around) =>
      around.isConnected ? [...around.querySelectorAll("[data-home]")] : [],
    );
    for (const heir of moved ? [last, ...homes] : homes) {
      (heir as HTMLElement).focus({ preventScroll: true });
      if (heir === document.activeElement) return;
    }
  }).observe(root, { subtree: true, childList: true, attributeFilter: ["disabled"] });
}

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Covers a pupil's game, which stays as it is underneath. Unlike a `Dialog`, only the teacher takes it away. */
export function Overlay({ label, children }: { label: string; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current as HTMLDialogElement;
    // A browser lets a second Escape through, and a game may open a dialog of its own on top.
    function raise() {
      element.close();
      element.showModal();
    }
    const reopen = () => element.open || element.showModal();
    const others = new MutationObserver(
      (changes) => changes.some(({ target }) => target !== element) && raise(),
    );
    others.observe(document.body, { subtree: true, attributeFilter: ["open"] });
    element.addEventListener("close", reopen);
    element.showModal();
    return () => {
      others.disconnect();
      element.removeEventListener("close", reopen);
      element.close();
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      class="stage class-overlay"
      aria-label={label}
      onCancel={(event) => event.preventDefault()}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and has nothing else to take the focus */}
      <div tabIndex={0}>{children}</div>
    </dialog>
  );
}

/** The attributes of an element that takes the focus when something near it has lost it. */
export const focusFallback = { tabIndex: -1, "data-focus-fallback": "" };

const ancestry = (element: Element | null): Element[] =>
  element ? [element, ...ancestry(element.parentElement)] : [];

/** Restores the focus to an element that is moved, and gives it to the nearest fallback if it is removed. */
export function keepFocus(root: HTMLElement): void {
  let path: Element[] = [root];
  addEventListener("focusin", ({ target }) => {
    if (target instanceof Element) path = ancestry(target);
  });
  new MutationObserver((changes) => {
    if (!document.activeElement?.matches("body, :disabled")) return;
    const [last] = path;
    const moved = changes.some(({ addedNodes }) =>
      [...addedNodes].some((node) => node.contains(last ?? null)),
    );
    // What lies behind a modal dialog refuses the focus, so each is tried in turn.
    const fallbacks = path.flatMap((around) =>
      around.isConnected ? [...around.querySelectorAll("[data-focus-fallback]")] : [],
    );
    for (const candidate of moved ? [last, ...fallbacks] : fallbacks) {
      (candidate as HTMLElement).focus({ preventScroll: true });
      if (candidate === document.activeElement) return;
    }
  }).observe(root, { subtree: true, childList: true, attributeFilter: ["disabled"] });
}

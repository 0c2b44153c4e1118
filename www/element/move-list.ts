/** Pieces shared by the lists of moves in `view` and `analysis`. */

import { h } from "./dom.js";

/** A move to click. Tab stops only at the current move and at `tabStop`s; the arrow keys reach the others. */
export function moveButton(text: string, red: boolean, go: () => void, tabStop = false): HTMLElement {
  const attributes = { class: red ? "move red" : "move", tabindex: tabStop ? 0 : -1, "data-stop": tabStop };
  return h("button", { type: "button", ...attributes, onclick: go }, text);
}

/** Marks the current move, and scrolls it into view within the list alone, so that the page stays still. */
export function markCurrent(list: HTMLElement, current: HTMLElement | undefined): void {
  const before = list.querySelector<HTMLElement>("[aria-current]");
  list.tabIndex = current ? -1 : 0;
  if (before === (current ?? null)) return;
  const focused = before?.matches(":focus");
  before?.removeAttribute("aria-current");
  if (!before?.hasAttribute("data-stop")) before?.setAttribute("tabindex", "-1");
  current?.setAttribute("aria-current", "true");
  current?.setAttribute("tabindex", "0");
  if (focused) (current ?? list).focus({ preventScroll: true });
  requestAnimationFrame(() => {
    list.scrollTop = current ? current.offsetTop - (list.clientHeight - current.offsetHeight) / 2 : 0;
  });
}

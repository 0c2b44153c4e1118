/** The row of buttons under the board. */

import { h } from "./dom.js";

/** Stroked outlines in a 24 by 24 box. */
const ICONS = {
  first: "M6 6v12M18 6l-7 6 7 6",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  last: "M18 6v12M6 6l7 6-7 6",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  undo: "M9 14 4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  hint: "M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  restart: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13",
  resign: "M6 21V4M6 4h12l-3 4.5 3 4.5H6",
  type: "M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14.5h8",
  solution: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 .1 0",
  mirror: "M12 3v18M8 7v10H3zM16 7v10h5z",
  promote: "M12 20V5M6 11l6-6 6 6",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
};

export interface Button {
  icon: keyof typeof ICONS;
  label: string;
  disabled?: boolean;
  press(): void;
}

function icon(name: Button["icon"]): SVGElement {
  const create = (tag: string) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const [svg, path] = [create("svg"), create("path")];
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

export class Toolbar {
  readonly element = h("div", { class: "tools" });
  #buttons: Button[] = [];

  /** Buttons are kept while the set stays the same, and never truly disabled, so that the focus stays put. */
  show(buttons: Button[]): void {
    const icons = (list: Button[]) => list.map((button) => button.icon).join();
    if (icons(buttons) !== icons(this.#buttons)) {
      const create = (button: Button, index: number) =>
        h("button", { type: "button", onclick: () => this.#press(index) }, icon(button.icon));
      this.element.replaceChildren(...buttons.map(create));
    }
    this.#buttons = buttons;
    this.element.hidden = buttons.length === 0;
    for (const [index, { label, disabled }] of buttons.entries()) {
      const element = this.element.children[index];
      element.setAttribute("aria-label", label);
      element.setAttribute("title", label);
      element.setAttribute("aria-disabled", String(Boolean(disabled)));
    }
  }

  #press(index: number): void {
    const button = this.#buttons[index];
    if (!button.disabled) button.press();
  }
}

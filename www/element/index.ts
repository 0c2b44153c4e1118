/** The package's entry `chuhe/element`. Importing it defines `<chuhe-board>`. */

import { ChuheBoard } from "./element.js";

export type { BoardEvents, BoardOutcome } from "./events.js";
export { ChuheBoard };

declare global {
  interface HTMLElementTagNameMap {
    "chuhe-board": ChuheBoard;
  }
}

// A page may include the script twice.
if (globalThis.customElements && !customElements.get("chuhe-board")) customElements.define("chuhe-board", ChuheBoard);

/** The page for iframes: its query string holds the element's attributes. */

import "./embed.css";
import { h } from "./dom.js";
import { ChuheBoard } from "./index.js";
import { ATTRIBUTES, readSettings } from "./settings.js";

const board = new ChuheBoard();
for (const [name, value] of new URLSearchParams(location.search)) {
  if (ATTRIBUTES.includes(name)) board.setAttribute(name, value);
}
const { mode, language } = readSettings(board);
board.mode ??= mode;
document.documentElement.lang = language;
document.querySelector("main")?.append(h("h1", {}, document.title), board);

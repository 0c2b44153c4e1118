/** The markup that puts a game on another site. It is built as elements, so the browser escapes it. */

import { h } from "../../element/dom.js";
import type { LinkedGame } from "../routes.js";
import { settings } from "../store/settings.js";

export type EmbedMode = "view" | "diagram" | "play" | "puzzle";

/** In pixels: the board with its controls underneath, at a width of 400. */
const FRAME_HEIGHTS: Record<EmbedMode, number> = { diagram: 472, view: 740, play: 570, puzzle: 570 };

/** The element's attributes. `view` holds the whole game; the other modes start from the position `shownFen`. */
export function embedAttributes(mode: EmbedMode, game: LinkedGame, shownFen: string): Record<string, string> {
  const { fen, moves = [], ply = moves.length, orientation } = game;
  const content = mode === "view" ? { fen, moves: moves.join(" "), ply } : { fen: shownFen };
  // A puzzle turns the board towards whoever solves it.
  const side = orientation === "black" &&
    mode !== "puzzle" && { [mode === "play" ? "player" : "orientation"]: "black" };
  const pieces = settings.pieces.value;
  const attributes = { mode, ...content, ...side, pieces: pieces !== "chinese" && pieces };
  const given = Object.entries(attributes).filter(([, value]) => value || value === 0);
  return Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
}

function siteUrl(path: string): string {
  return new URL(path, location.href).href;
}

/** A script tag and the element. */
export function scriptCode(attributes: Record<string, string>): string {
  const script = h("script", { type: "module", src: siteUrl("lib/chuhe.js") });
  return `${script.outerHTML}\n${h("chuhe-board", attributes).outerHTML}`;
}

/** An iframe, for sites that forbid scripts. */
export function frameCode(attributes: Record<string, string>, title: string): string {
  const src = siteUrl(`embed.html?${new URLSearchParams(attributes)}`);
  const height = FRAME_HEIGHTS[attributes.mode as EmbedMode];
  return h("iframe", { src, title, width: 400, height, style: "border:0;max-width:100%" }).outerHTML;
}

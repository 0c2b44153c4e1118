import { internals } from "../element/internal.js";
import { language, notation, theme } from "./preferences.js";
import { settings } from "./store/settings.js";

/** The attributes through which a `<chuhe-board>` follows the settings. */
export function boardLook(): Record<string, string> {
  return { lang: language(), theme: theme(), notation: notation(), pieces: settings.pieces.value };
}

/** Makes a `<chuhe-board>` follow the settings. Call it on mounting and in `update`. */
export function dressBoard(board: HTMLElement): void {
  for (const [name, value] of Object.entries(boardLook())) {
    if (board.getAttribute(name) !== value) board.setAttribute(name, value);
  }
  internals(board).configure({ sounds: settings.sounds.value });
}

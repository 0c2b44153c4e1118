import { internals } from "../element/internal.js";
import { language, notation, theme } from "./preferences.js";
import { settings } from "./store/settings.js";

/** The attributes through which a `<chuhe-board>` follows the settings. */
export function boardLook(): Record<string, string> {
  return { lang: language(), theme: theme(), notation: notation(), pieces: settings.pieces.value };
}

const sounding = new WeakMap<HTMLElement, boolean>();

/**
 * Makes a `<chuhe-board>` follow the settings. Call it on mounting and in `update`. It touches only what
 * has changed, or a screen that updates whenever its board does would never rest.
 */
export function dressBoard(board: HTMLElement): void {
  for (const [name, value] of Object.entries(boardLook())) {
    if (board.getAttribute(name) !== value) board.setAttribute(name, value);
  }
  const sounds = settings.sounds.value;
  if (sounding.get(board) !== sounds) internals(board).configure({ sounds });
  sounding.set(board, sounds);
}

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { sideName } from "../../board/strings.js";
import type { Side } from "../../board/types.js";
import { language } from "../preferences.js";
import { LEVELS } from "../store/saved-game.js";
import { type Clock, formatTime } from "./clock.js";
import type { Match } from "./match.js";
import { t } from "./strings.js";
import type { Table } from "./table.js";

const LOW_TIME = 20_000;

function levelView(table: Table, level: number) {
  const choose = (event: Event) => table.setLevel(Number((event.target as HTMLSelectElement).value));
  return html`<select class="input level" aria-label=${t("level")} @change=${choose}>
    ${LEVELS.map((n) => html`<option value=${n} .selected=${live(n === level)}>${t("levelN", { n })}</option>`)}
  </select>`;
}

function clockView(clock: Clock, side: Side) {
  const left = clock.left[side];
  const low = left <= LOW_TIME;
  const name = { side: sideName(side, language()) };
  return html`
    <span class="clock ${low ? "low" : ""}" role="timer" aria-label=${t("clockOf", name)}>${formatTime(left)}</span>
    <span class="sr-only" aria-live="polite">${low ? t("lowTime", name) : nothing}</span>`;
}

/** Who plays a side, whether it is their turn, and their clock. */
export function seatView(table: Table, match: Match, side: Side) {
  const { player, level } = match.game;
  const name = sideName(side, language());
  const isEngine = player !== "both" && player !== side;
  const who =
    player === "both"
      ? html`<b>${name}</b>`
      : html`<b>${t(isEngine ? "engine" : "you")}</b><span class="muted">${name}</span>`;
  return html`<div class="seat ${!match.over && table.session.turn === side ? "to-move" : ""}" data-side=${side}>
    <span class="disc ${side}"></span>${who}
    ${isEngine ? levelView(table, level) : nothing}
    ${match.clock ? clockView(match.clock, side) : nothing}
  </div>`;
}

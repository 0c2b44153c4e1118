/** The toolbar, and what its buttons do. */

import { html } from "lit-html";
import ArrowUpDown from "lucide/dist/esm/icons/arrow-up-down.mjs";
import CirclePlus from "lucide/dist/esm/icons/circle-plus.mjs";
import Flag from "lucide/dist/esm/icons/flag.mjs";
import Handshake from "lucide/dist/esm/icons/handshake.mjs";
import Lightbulb from "lucide/dist/esm/icons/lightbulb.mjs";
import Undo from "lucide/dist/esm/icons/undo-2.mjs";
import { opposite } from "../../board/geometry.js";
import { sideName } from "../../board/strings.js";
import type { Side } from "../../board/types.js";
import { language } from "../preferences.js";
import { button } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import type { Icon } from "../ui/icon.js";
import { withModule } from "../ui/toast.js";
import type { Match } from "./match.js";
import { createGame, type Origin, type Setup } from "./setup.js";
import { t } from "./strings.js";
import type { Table } from "./table.js";

/** Asks for a new game's choices and starts it, from `origin` if there is one. */
export function askNewGame(table: Table, origin?: Origin): Promise<void> {
  const start = (setup: Setup) => {
    table.open(createGame(table.rules, setup, origin));
    scrollTo(0, 0);
    table.board.focus({ preventScroll: true });
  };
  return withModule(import("./new-game.js"), ({ openNewGame }) =>
    openNewGame({ handicaps: table.rules.handicaps(), origin, start }),
  );
}

function names(side: Side) {
  return { side: sideName(side, language()), other: sideName(opposite(side), language()) };
}

async function resign({ session }: Table, match: Match): Promise<void> {
  const side = match.game.player === "both" ? session.turn : match.game.player;
  const agreed = await confirm(t("resign"), t("resignText", names(side)), t("resign"));
  if (agreed && !match.over) session.resign(side);
}

async function offerDraw({ session }: Table, match: Match): Promise<void> {
  const twoPeople = match.game.player === "both";
  if (twoPeople && !(await confirm(t("draw"), t("drawText", names(session.turn)), t("accept")))) return;
  if (!match.over) await session.offerDraw();
}

/** Whether a person may move now, at the end of the game. */
export function personToMove({ session }: Table, match: Match): boolean {
  return !match.over && ["both", session.turn].includes(match.game.player);
}

export function toolbarView(table: Table, match: Match) {
  const { board, session } = table;
  const tool = (key: Parameters<typeof t>[0], icon: Icon, enabled: boolean, onClick: () => unknown) =>
    button({ label: t(key), icon, kind: "tool", disabled: !enabled, onClick });
  const underWay = session.moves.length > 0 && !match.over;
  return html`<div class="toolbar" role="group" aria-label=${t("actions")}>
    ${tool("newGame", CirclePlus, true, () => askNewGame(table))}
    ${tool("undo", Undo, match.canUndo, () => board.undo())}
    ${tool("hint", Lightbulb, personToMove(table, match), () => session.hint())}
    ${tool("flip", ArrowUpDown, true, () => board.flip())}
    ${tool("draw", Handshake, underWay, () => offerDraw(table, match))}
    ${tool("resign", Flag, underWay, () => resign(table, match))}
  </div>`;
}

import { sideName } from "../../board/strings.js";
import { winnerOf } from "../../element/strings.js";
import { language } from "../preferences.js";
import type { SavedGame } from "../store/saved-game.js";
import { t } from "./strings.js";

/** A game's result in a word or two, from the player's side, with the tone to show it in. */
export function verdictOf({ outcome, player }: SavedGame): { text: string; tone: "good" | "bad" | "" } {
  if (outcome.result === "*") return { text: t("unfinished"), tone: "" };
  const winner = winnerOf(outcome);
  if (!winner) return { text: t("drawn"), tone: "" };
  if (player === "both") return { text: t("sideWon", { side: sideName(winner, language()) }), tone: "" };
  return winner === player ? { text: t("won"), tone: "good" } : { text: t("lost"), tone: "bad" };
}

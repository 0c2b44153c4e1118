/** The list of past games. */

import "./games.css";
import { html, nothing, render } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import Play from "lucide/dist/esm/icons/play.mjs";
import Trash from "lucide/dist/esm/icons/trash.mjs";
import { sideName } from "../../board/strings.js";
import { describeOutcome } from "../../element/strings.js";
import { translate } from "../../i18n/index.js";
import { boardLook } from "../board.js";
import type { View } from "../contracts.js";
import { gameActions } from "../extensions.js";
import { verdictOf } from "../play/result.js";
import { language, texts } from "../preferences.js";
import { href } from "../routes.js";
import { type GameList, gameStore, listGames } from "../store/games.js";
import type { SavedGame } from "../store/saved-game.js";
import { button, linkButton } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { common } from "../ui/strings.js";

const t = texts({
  title: ["Your games", "我的棋局", "我的棋局", "Ván cờ của bạn"],
  none: [
    "The games that you play are kept here, on this device.",
    "你下过的棋局会保存在这台设备上，并显示在这里。",
    "你下過的棋局會儲存在這台裝置上，並顯示在這裡。",
    "Các ván bạn chơi sẽ được lưu tại đây, trên thiết bị này.",
  ],
  play: ["Play a game", "去下一盘", "去下一盤", "Chơi một ván"],
  tally: [
    "Against the engine: {won} won, {drawn} drawn, {lost} lost",
    "人机对弈：{won} 胜 {drawn} 和 {lost} 负",
    "人機對弈：{won} 勝 {drawn} 和 {lost} 負",
    "Đấu với máy: {won} thắng, {drawn} hòa, {lost} thua",
  ],
  versus: ["{side} against level {n}", "{side}，对电脑 {n} 级", "{side}，對電腦 {n} 級", "Cầm {side}, máy cấp {n}"],
  twoPeople: ["Two people", "双人对弈", "雙人對弈", "Hai người"],
  oneMove: ["1 move", "1 回合", "1 回合", "1 nước"],
  moves: ["{n} moves", "{n} 回合", "{n} 回合", "{n} nước"],
  resume: ["Continue", "继续", "繼續", "Chơi tiếp"],
  more: ["Show more", "显示更多", "顯示更多", "Xem thêm"],
  deleteTitle: ["Delete this game?", "删除这局棋？", "刪除這局棋？", "Xóa ván này?"],
  deleteText: ["This cannot be undone.", "删除后无法恢复。", "刪除後無法復原。", "Không thể hoàn tác."],
  unreadable: [
    "Saved games that are damaged or from a newer version: {n}. They are kept, and included in backups.",
    "有 {n} 局已损坏或来自更新的版本，无法显示。它们仍被保留，也会写入备份。",
    "有 {n} 局已損毀或來自較新的版本，無法顯示。它們仍被保留，也會寫入備份。",
    "Có {n} ván bị hỏng hoặc thuộc phiên bản mới hơn. Chúng vẫn được giữ lại và có trong bản sao lưu.",
  ],
});

const PAGE = 20;

function tallyText(games: SavedGame[]): string {
  const ended = games.filter(({ player, outcome }) => player !== "both" && outcome.result !== "*").map(verdictOf);
  const count = (tone: string) => ended.filter((verdict) => verdict.tone === tone).length;
  return ended.length > 0 ? t("tally", { won: count("good"), drawn: count(""), lost: count("bad") }) : "";
}

function factsText({ moves, updated }: SavedGame): string {
  const n = Math.ceil(moves.length / 2);
  const date = new Date(updated).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
  return `${date} · ${t(n === 1 ? "oneMove" : "moves", { n })}`;
}

function thumbnail({ fen, moves, player }: SavedGame) {
  const { theme, pieces } = boardLook();
  return html`<chuhe-board
    inert
    mode="diagram"
    fen=${fen}
    moves=${moves.join(" ")}
    orientation=${player === "black" ? "black" : "red"}
    theme=${theme}
    pieces=${pieces}
  ></chuhe-board>`;
}

function actionsView(game: SavedGame) {
  const actions = gameActions.map((action) => ({
    label: translate(action.title, language()),
    icon: action.icon,
    href: action.href(game),
  }));
  const resume = { label: t("resume"), icon: Play, href: href("play", { game: game.id }) };
  // The main action, a review, is for a game that has ended.
  return (game.outcome.result === "*" ? [resume, ...actions.slice(1)] : actions).map(linkButton);
}

function gameView(game: SavedGame, remove: () => unknown) {
  const { player, level } = game;
  const verdict = verdictOf(game);
  const title = player === "both" ? t("twoPeople") : t("versus", { side: sideName(player, language()), n: level });
  return html`<li class="card game">
    ${thumbnail(game)}
    <div class="game-text">
      <div>
        <div class="row spread"><h2>${title}</h2><span class="badge ${verdict.tone}">${verdict.text}</span></div>
        <p class="muted small">${factsText(game)}</p>
        <p class="muted small">${describeOutcome(game.outcome, language())}</p>
      </div>
      <div class="row game-actions">
        ${actionsView(game)} ${button({ label: common("delete"), icon: Trash, kind: "icon-only", onClick: remove })}
      </div>
    </div>
  </li>`;
}

class GamesScreen implements View {
  readonly #root: HTMLElement;
  #list: GameList = { games: [], unreadable: 0 };
  #shown = PAGE;

  constructor(root: HTMLElement) {
    this.#root = root;
  }

  /** Reads the store again first, since a backup may just have been imported from the settings. */
  async update(): Promise<void> {
    this.#list = await listGames();
    render(this.#view(), this.#root);
  }

  async #remove({ id }: SavedGame): Promise<void> {
    if (!(await confirm(t("deleteTitle"), t("deleteText"), common("delete")))) return;
    await gameStore.delete(id);
    await this.update();
    this.#root.querySelector("h1")?.focus({ preventScroll: true });
  }

  #showMore(): Promise<void> {
    this.#shown += PAGE;
    return this.update();
  }

  #view() {
    const { games, unreadable } = this.#list;
    const rows = repeat(
      games.slice(0, this.#shown),
      ({ id }) => id,
      (game) => gameView(game, () => this.#remove(game)),
    );
    const empty = html`<div class="empty">
      <p>${t("none")}</p>
      ${linkButton({ label: t("play"), kind: "primary", href: href("play") })}
    </div>`;
    return html`<div class="sheet">
      <div><h1 tabindex="-1">${t("title")}</h1><p class="muted">${tallyText(games)}</p></div>
      ${unreadable > 0 ? html`<p class="notice warn">${t("unreadable", { n: unreadable })}</p>` : nothing}
      ${games.length > 0 ? html`<ul class="stack games">${rows}</ul>` : empty}
      ${games.length > this.#shown ? button({ label: t("more"), onClick: () => this.#showMore() }) : nothing}
    </div>`;
  }
}

export async function mount(root: HTMLElement): Promise<View> {
  const screen = new GamesScreen(root);
  await screen.update();
  return screen;
}

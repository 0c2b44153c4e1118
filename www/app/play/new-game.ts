import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { sideName } from "../../board/strings.js";
import { language, texts } from "../preferences.js";
import { LEVELS } from "../store/saved-game.js";
import { button, segmented, select } from "../ui/controls.js";
import { type Dialog, openDialog } from "../ui/dialog.js";
import { lastSetup, type Origin, type Setup } from "./setup.js";
import { t as play } from "./strings.js";

const t = texts({
  playOn: ["Play on from here", "从这里接着下", "從這裡接著下", "Chơi tiếp từ đây"],
  opponent: ["Opponent", "对手", "對手", "Đối thủ"],
  person: ["Two people", "双人对弈", "雙人對弈", "Hai người"],
  side: ["Your side", "你执哪方", "你執哪方", "Bạn cầm quân"],
  random: ["Random", "随机", "隨機", "Ngẫu nhiên"],
  band0: ["for beginners", "适合初学", "適合初學", "cho người mới"],
  band1: ["casual", "轻松对弈", "輕鬆對弈", "chơi giải trí"],
  band2: ["a real contest", "颇有挑战", "頗有挑戰", "khá thử thách"],
  band3: ["strong", "棋力高强", "棋力高強", "mạnh"],
  band4: ["very strong", "极难取胜", "極難取勝", "rất mạnh"],
  none: ["None", "无", "無", "Không"],
  clock: ["Clock", "计时", "計時", "Đồng hồ"],
  minutes: ["{minutes} min", "{minutes} 分钟", "{minutes} 分鐘", "{minutes} phút"],
  withIncrement: [
    "{minutes} min + {seconds} s",
    "{minutes} 分 + {seconds} 秒",
    "{minutes} 分 + {seconds} 秒",
    "{minutes} phút + {seconds} giây",
  ],
  handicap: ["Handicap", "让子", "讓子", "Chấp quân"],
  horse: ["One horse", "让单马", "讓單馬", "Chấp một Mã"],
  "two-horses": ["Two horses", "让双马", "讓雙馬", "Chấp hai Mã"],
  cannon: ["One cannon", "让单炮", "讓單炮", "Chấp một Pháo"],
  rook: ["One rook", "让单车", "讓單車", "Chấp một Xe"],
  "two-rooks": ["Two rooks", "让双车", "讓雙車", "Chấp hai Xe"],
  "nine-pieces": ["Nine pieces", "让九子", "讓九子", "Chấp chín quân"],
  giver: ["Who gives the handicap", "让子方", "讓子方", "Bên chấp"],
  moveLimit: ["Draw with no capture after", "自然限着", "自然限著", "Hòa nếu không ăn quân sau"],
  limitN: ["{n} moves each", "{n} 回合", "{n} 回合", "{n} nước mỗi bên"],
  noLimit: ["No limit", "不限", "不限", "Không giới hạn"],
  start: ["Start", "开始", "開始", "Bắt đầu"],
});

/** Minutes for the game, and seconds for each move. */
const CLOCKS = [
  [1, 0],
  [3, 2],
  [5, 3],
  [10, 0],
  [10, 5],
  [20, 10],
  [30, 0],
  [60, 30],
] as const;

/** In plies. */
const MOVE_LIMITS = [60, 80, 100, 120, 0];

export interface NewGameOptions {
  handicaps: string[];
  origin: Origin | undefined;
  start(setup: Setup): void;
}

type Change = (changes: Partial<Setup>) => void;

function opponentView({ opponent }: Setup, change: Change) {
  return segmented<Setup["opponent"]>({
    label: t("opponent"),
    value: opponent,
    options: [
      { value: "engine", label: play("engine") },
      { value: "person", label: t("person") },
    ],
    onChange: (opponent) => change({ opponent }),
  });
}

function sideView({ side }: Setup, change: Change) {
  return segmented<Setup["side"]>({
    label: t("side"),
    value: side,
    options: [
      { value: "red", label: sideName("red", language()) },
      { value: "black", label: sideName("black", language()) },
      { value: "random", label: t("random") },
    ],
    onChange: (side) => change({ side }),
  });
}

function levelView({ level }: Setup, change: Change) {
  const band = `band${Math.floor((level - 1) / 2)}`;
  const text = `${play("levelN", { n: level })} · ${t.has(band) ? t(band) : ""}`;
  const slide = (event: Event) => change({ level: (event.target as HTMLInputElement).valueAsNumber });
  return html`<div class="field">
    <div class="row spread" aria-hidden="true"><span class="field-label">${play("level")}</span><b>${text}</b></div>
    <input
      class="slider"
      type="range"
      min="1"
      max=${LEVELS.length}
      aria-label=${play("level")}
      aria-valuetext=${text}
      .value=${live(String(level))}
      @input=${slide}
    />
  </div>`;
}

function clockView({ clock }: Setup, change: Change) {
  const timed = CLOCKS.map(([minutes, seconds]) => ({
    value: { time: minutes * 60_000, increment: seconds * 1000 },
    label: t(seconds > 0 ? "withIncrement" : "minutes", { minutes, seconds }),
  }));
  const chosen = timed.find(({ value }) => value.time === clock?.time && value.increment === clock.increment);
  return select({
    label: t("clock"),
    value: chosen?.value ?? null,
    options: [{ value: null, label: t("none") }, ...timed],
    onChange: (clock) => change({ clock }),
  });
}

function moveLimitView({ moveLimit }: Setup, change: Change) {
  return select({
    label: t("moveLimit"),
    value: moveLimit,
    options: MOVE_LIMITS.map((value) => ({ value, label: value > 0 ? t("limitN", { n: value / 2 }) : t("noLimit") })),
    onChange: (moveLimit) => change({ moveLimit }),
  });
}

function handicapView({ handicap }: Setup, handicaps: string[], change: Change) {
  const named = handicaps.map((value) => ({ value, label: t.has(value) ? t(value) : value }));
  return select({
    label: t("handicap"),
    value: handicap,
    options: [{ value: null, label: t("none") }, ...named],
    onChange: (handicap) => change({ handicap }),
  });
}

function giverView({ giver, opponent }: Setup, change: Change) {
  const twoPeople = opponent === "person";
  return segmented<Setup["giver"]>({
    label: t("giver"),
    value: giver,
    options: [
      { value: "player", label: twoPeople ? sideName("red", language()) : play("you") },
      { value: "opponent", label: twoPeople ? sideName("black", language()) : play("engine") },
    ],
    onChange: (giver) => change({ giver }),
  });
}

/** Opens the dialog that sets up a new game, filled in as it was the last time. */
export function openNewGame({ handicaps, origin, start }: NewGameOptions): void {
  let setup: Setup = { ...lastSetup.value, side: origin?.turn ?? lastSetup.value.side };
  const change: Change = (changes) => {
    setup = { ...setup, ...changes };
    dialog.update();
  };
  const begin = () => {
    dialog.close();
    lastSetup.set(origin ? { ...setup, side: lastSetup.value.side } : setup);
    start(setup);
  };
  const body = () => html`
    ${opponentView(setup, change)}
    ${setup.opponent === "engine" ? [sideView(setup, change), levelView(setup, change)] : nothing}
    <div class="pair">${clockView(setup, change)} ${origin ? nothing : handicapView(setup, handicaps, change)}</div>
    ${setup.handicap && !origin ? giverView(setup, change) : nothing}
    ${moveLimitView(setup, change)}
    <div class="dialog-actions">${button({ label: t("start"), kind: "primary", onClick: begin })}</div>`;
  const dialog: Dialog = openDialog({ title: () => (origin ? t("playOn") : play("newGame")), body });
}

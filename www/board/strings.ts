/** The names of sides, pieces and points. */

import { catalogue, type Language } from "../i18n/index.js";
import { sideOf } from "./geometry.js";
import type { Piece, Placement, Side } from "./types.js";

export const boardStrings = catalogue({
  red: ["Red", "红方", "紅方", "Đỏ"],
  black: ["Black", "黑方", "黑方", "Đen"],
  K: ["red general", "红帅", "紅帥", "Tướng đỏ"],
  A: ["red advisor", "红仕", "紅仕", "Sĩ đỏ"],
  B: ["red elephant", "红相", "紅相", "Tượng đỏ"],
  N: ["red horse", "红马", "紅傌", "Mã đỏ"],
  R: ["red rook", "红车", "紅俥", "Xe đỏ"],
  C: ["red cannon", "红炮", "紅炮", "Pháo đỏ"],
  P: ["red pawn", "红兵", "紅兵", "Tốt đỏ"],
  k: ["black general", "黑将", "黑將", "Tướng đen"],
  a: ["black advisor", "黑士", "黑士", "Sĩ đen"],
  b: ["black elephant", "黑象", "黑象", "Tượng đen"],
  n: ["black horse", "黑马", "黑馬", "Mã đen"],
  r: ["black rook", "黑车", "黑車", "Xe đen"],
  c: ["black cannon", "黑炮", "黑砲", "Pháo đen"],
  p: ["black pawn", "黑卒", "黑卒", "Tốt đen"],
  board: ["Xiangqi board", "象棋棋盘", "象棋棋盤", "Bàn cờ tướng"],
  empty: ["empty", "空", "空", "trống"],
  target: ["legal move", "可走", "可走", "đi được"],
  capture: ["can be captured", "可吃", "可吃", "ăn được"],
  check: ["in check", "被将军", "被將軍", "đang bị chiếu"],
});

export function sideName(side: Side, language: Language): string {
  return boardStrings(language)(side);
}

export function pieceName(piece: Piece, language: Language): string {
  return boardStrings(language)(piece);
}

/** The whole position in words, Red's pieces first. */
export function describePlacement(pieces: Placement, language: Language): string {
  const t = boardStrings(language);
  const list = (side: Side) =>
    [...pieces]
      .filter(([, piece]) => sideOf(piece) === side)
      .map(([square, piece]) => `${t(piece)} ${square}`)
      .join(", ");
  return `${t("board")}: ${list("red")}; ${list("black")}`;
}

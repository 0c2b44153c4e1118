import { texts } from "../preferences.js";

export const t = texts({
  title: ["Set up a position", "摆棋", "擺棋", "Xếp thế cờ"],
  help: [
    "Choose a piece and tap points to put it there, or drag it. Drag a piece off the board to remove it.",
    "选一个棋子后点棋盘放置，也可以直接拖动；把棋子拖出棋盘即可移除。",
    "選一個棋子後點棋盤放置，也可以直接拖曳；把棋子拖出棋盤即可移除。",
    "Chọn một quân rồi chạm vào bàn cờ để đặt, hoặc kéo thả. Kéo quân ra ngoài bàn cờ để bỏ.",
  ],
  legal: ["This position is legal.", "局面合法。", "局面合法。", "Thế cờ hợp lệ."],
  toMove: ["To move", "先走方", "先走方", "Bên đi trước"],
  erase: ["Erase", "移除", "移除", "Xóa quân"],
  clear: ["Clear", "清空", "清空", "Dọn bàn"],
  start: ["Reset", "初始局面", "初始局面", "Ban đầu"],
  mirror: ["Mirror", "左右镜像", "左右鏡像", "Đối xứng"],
  flip: ["Flip", "翻转", "翻轉", "Xoay bàn"],
  analyse: ["Analyse", "分析", "分析", "Phân tích"],
  play: ["Play", "对弈", "對弈", "Chơi"],
  puzzle: ["Copy as a puzzle link", "复制为题目链接", "複製為題目連結", "Sao chép liên kết bài tập"],
});

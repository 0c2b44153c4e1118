import { texts } from "../preferences.js";

export const t = texts({
  title: ["Analysis", "分析", "分析", "Phân tích"],
  open: ["Open", "打开", "開啟", "Mở"],
  review: ["Review", "复盘", "覆盤", "Xem lại"],
  save: ["Save", "保存", "儲存", "Lưu"],
  edit: ["Set up", "摆棋", "擺棋", "Xếp cờ"],
  playOn: ["Play on", "接着下", "接著下", "Chơi tiếp"],
  missing: [
    "That analysis is not on this device.",
    "这台设备上没有这份分析。",
    "這台裝置上沒有這份分析。",
    "Thiết bị này không có bản phân tích đó.",
  ],
  problems: ["Could not be read ({n})", "无法读取的内容（{n}）", "無法讀取的內容（{n}）", "Không đọc được ({n})"],

  saveTitle: ["Save the game", "保存棋谱", "儲存棋譜", "Lưu ván cờ"],
  event: ["Event", "赛事", "賽事", "Giải đấu"],
  result: ["Result", "结果", "結果", "Kết quả"],
  "*": ["Unknown", "未知", "未知", "Chưa rõ"],
  "1-0": ["Red won", "红胜", "紅勝", "Đỏ thắng"],
  "0-1": ["Black won", "黑胜", "黑勝", "Đen thắng"],
  "1/2-1/2": ["Draw", "和棋", "和棋", "Hòa"],
  format: ["Format", "格式", "格式", "Định dạng"],
  text: ["Text", "文本", "文字", "Văn bản"],
  notation: ["Notation", "记谱法", "記譜法", "Ký hiệu"],
  withReview: ["Include the review", "包含复盘点评", "包含覆盤評註", "Kèm nhận xét"],
  copy: ["Copy", "复制", "複製", "Sao chép"],
  download: ["Download", "下载", "下載", "Tải về"],
});

import { texts } from "../preferences.js";

/** The words for a table's answers, shared by the panel and the practice. */
export const t = texts({
  table: ["Endgame table", "残局库", "殘局庫", "Bảng tàn cuộc"],
  making: ["Working out this ending…", "正在推算此残局……", "正在推算此殘局……", "Đang tính thế tàn cuộc này…"],
  damaged: [
    "A stored endgame table was damaged, and is being worked out again.",
    "保存的残局库已损坏，正在重新推算。",
    "儲存的殘局庫已損壞，正在重新推算。",
    "Một bảng tàn cuộc đã lưu bị hỏng và đang được tính lại.",
  ],
  winsIn: ["Wins in {n}", "{n} 步胜", "{n} 步勝", "Thắng sau {n} nước"],
  losesIn: ["Loses in {n}", "{n} 步负", "{n} 步負", "Thua sau {n} nước"],
  win: ["Wins by rule", "按规则胜", "按規則勝", "Thắng theo luật"],
  loss: ["Loses by rule", "按规则负", "按規則負", "Thua theo luật"],
  draw: ["Draw", "和棋", "和棋", "Hòa"],
  unknown: ["Not settled", "未定", "未定", "Chưa rõ"],
  sideWinsIn: ["{side} wins in {n}", "{side} {n} 步胜", "{side} {n} 步勝", "{side} thắng sau {n} nước"],
  sideWins: ["{side} wins by rule", "{side}按规则胜", "{side}按規則勝", "{side} thắng theo luật"],
  allMoves: ["All {n} moves", "全部 {n} 种走法", "全部 {n} 種走法", "Tất cả {n} nước"],
  "move-limit": [
    "The move limit may end the game before a mate marked “?”.",
    "标有“?”的杀局可能来不及走完，就因自然限着判和。",
    "標有「?」的殺局可能來不及走完，就因自然限著判和。",
    "Giới hạn số nước có thể kết thúc ván trước khi kịp chiếu bí ở các nước có dấu “?”.",
  ],
  repetition: [
    "Some positions have stood twice, and a third time would end the game.",
    "有些局面已出现两次，第三次出现将结束对局。",
    "有些局面已出現兩次，第三次出現將結束對局。",
    "Một số thế cờ đã lặp hai lần; lần thứ ba sẽ kết thúc ván.",
  ],
  perpetual: [
    "The ban on perpetual check and chase matters here. A win by rule has no set length, so the move limit may come first.",
    "此处涉及禁止长将、长捉的规则。按规则胜没有确定的步数，可能先到自然限着。",
    "此處涉及禁止長將、長捉的規則。按規則勝沒有確定的步數，可能先到自然限著。",
    "Ở đây luật cấm chiếu dai và đuổi dai có ảnh hưởng. Thắng theo luật không có số nước cố định, nên có thể chạm giới hạn số nước trước.",
  ],
});

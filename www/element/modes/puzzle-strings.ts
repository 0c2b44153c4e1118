import { catalogue } from "../../i18n/index.js";

export const puzzleStrings = catalogue({
  win: ["{side} to move and win", "{side}先行，如何取胜？", "{side}先行，如何取勝？", "{side} đi trước và thắng"],
  mate: [
    "{side} to move and win in {n}",
    "{side}先行，{n} 步取胜",
    "{side}先行，{n} 步取勝",
    "{side} đi trước, thắng trong {n} nước",
  ],
  draw: [
    "{side} to move and hold the draw",
    "{side}先行，如何守和？",
    "{side}先行，如何守和？",
    "{side} đi trước và thủ hòa",
  ],
  best: [
    "Find the best move for {side}",
    "找出{side}的最佳着法",
    "找出{side}的最佳著法",
    "Tìm nước hay nhất cho {side}",
  ],
  good: ["Good move. Keep going.", "好棋，请继续。", "好棋，請繼續。", "Nước hay. Tiếp tục nào."],
  wrong: ["That is not it. Try again.", "这步不对，再试一次。", "這步不對，再試一次。", "Chưa đúng. Hãy thử lại."],
  slow: [
    "That still wins, but there is a faster way.",
    "这样也能赢，但还有更快的杀法。",
    "這樣也能贏，但還有更快的殺法。",
    "Vẫn thắng, nhưng có cách nhanh hơn.",
  ],
  solved: ["Solved!", "解题成功！", "解題成功！", "Đã giải xong!"],
  lookAt: [
    "Look at the {piece} on {square}.",
    "看看 {square} 的{piece}。",
    "看看 {square} 的{piece}。",
    "Hãy để ý {piece} ở {square}.",
  ],
  solution: ["Show the move", "显示答案", "顯示答案", "Xem đáp án"],
});

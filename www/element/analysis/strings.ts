import { catalogue } from "../../i18n/index.js";

export const analysisStrings = catalogue({
  engine: ["Engine", "引擎分析", "引擎分析", "Máy phân tích"],
  depth: ["Depth {n}", "深度 {n}", "深度 {n}", "Độ sâu {n}"],
  gauge: ["Evaluation for Red: {score}", "红方局面分：{score}", "紅方局面分：{score}", "Đánh giá cho Đỏ: {score}"],
  promote: ["Promote the variation", "提升变着", "提升變著", "Đưa biến lên trên"],
  remove: ["Delete from this move", "删除此着及后续", "刪除此著及後續", "Xóa từ nước này"],
  mirror: ["Mirror left and right", "左右镜像", "左右鏡像", "Lật trái phải"],
  note: ["Note on this position", "为此局面写注释", "為此局面寫註釋", "Ghi chú cho thế cờ này"],
  empty: ["Move a piece to begin.", "走一步棋开始分析。", "走一步棋開始分析。", "Hãy đi một nước để bắt đầu."],
});

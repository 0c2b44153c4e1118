import { texts } from "../preferences.js";

export const t = texts({
  title: ["Open a game", "打开棋谱", "開啟棋譜", "Mở ván cờ"],
  paste: [
    "Paste a game, a FEN or a link",
    "粘贴棋谱、FEN 或链接",
    "貼上棋譜、FEN 或連結",
    "Dán ván cờ, chuỗi FEN hoặc liên kết",
  ],
  formats: [
    "XQF, PGN, DhtmlXQ, CBR, CBL, CBF and plain moves. You can also drop a file, or paste, anywhere in the app.",
    "支持 XQF、PGN、东萍 DhtmlXQ、CBR、CBL、CBF 和纯文本着法。也可以在任意页面拖入文件或直接粘贴。",
    "支援 XQF、PGN、東萍 DhtmlXQ、CBR、CBL、CBF 和純文字著法。也可以在任何頁面拖入檔案或直接貼上。",
    "XQF, PGN, DhtmlXQ, CBR, CBL, CBF và danh sách nước đi. Bạn cũng có thể thả tệp hoặc dán ở bất cứ đâu trong ứng dụng.",
  ],
  file: ["Choose a file", "选择文件", "選擇檔案", "Chọn tệp"],
  open: ["Open", "打开", "開啟", "Mở"],
  download: ["Download from {host}", "从 {host} 下载", "從 {host} 下載", "Tải từ {host}"],
  blank: ["New board", "新建棋谱", "新增棋譜", "Bàn cờ mới"],
  reading: ["Reading", "正在读取", "正在讀取", "Đang đọc"],
  openPart: ["Open the moves before it ({n})", "打开此前的 {n} 步", "開啟此前的 {n} 步", "Mở {n} lượt đi trước đó"],

  choose: ["Choose a game", "选择棋局", "選擇棋局", "Chọn một ván"],
  moreGames: ["Last file's games ({n})", "上个文件的 {n} 局", "上個檔案的 {n} 局", "{n} ván của tệp trước"],
  other: ["Open something else", "打开其他棋谱", "開啟其他棋譜", "Mở mục khác"],
  search: ["Player, event or number", "棋手、赛事或序号", "棋手、賽事或序號", "Kỳ thủ, giải đấu hoặc số thứ tự"],
  searching: ["Searching…", "正在查找…", "正在搜尋…", "Đang tìm…"],
  noMatch: ["No game matches.", "没有符合的棋局。", "沒有符合的棋局。", "Không có ván nào khớp."],
  range: [
    "{from}–{to} of {count}",
    "{from}–{to}，共 {count} 局",
    "{from}–{to}，共 {count} 局",
    "{from}–{to} trong {count}",
  ],
  previous: ["Previous page", "上一页", "上一頁", "Trang trước"],
  next: ["Next page", "下一页", "下一頁", "Trang sau"],
  game: ["Game {n}", "第 {n} 局", "第 {n} 局", "Ván {n}"],
  plies: ["{n} plies", "{n} 步", "{n} 步", "{n} lượt"],

  recent: ["Recent", "最近打开", "最近開啟", "Gần đây"],
  untitled: ["Untitled game", "未命名棋谱", "未命名棋譜", "Ván chưa đặt tên"],
  edited: ["Edited", "已编辑", "已編輯", "Đã sửa"],
  deleteText: [
    "Its variations and notes will be deleted for good.",
    "其中的变着和注释将被永久删除。",
    "其中的變著和註解將被永久刪除。",
    "Các biến và ghi chú trong đó sẽ bị xóa vĩnh viễn.",
  ],
  unreadable: [
    "Analyses that are damaged or from a newer version: {n}. They are kept, and included in backups.",
    "有 {n} 份分析已损坏或来自更新的版本。它们仍被保留，也会写入备份。",
    "有 {n} 份分析已損毀或來自較新的版本。它們仍被保留，也會寫入備份。",
    "Có {n} bản phân tích bị hỏng hoặc thuộc phiên bản mới hơn. Chúng vẫn được giữ và có trong bản sao lưu.",
  ],
});

import { texts } from "../preferences.js";

export const t = texts({
  name: ["chuhe", "楚河象棋", "楚河象棋", "chuhe"],
  screens: ["Main", "主导航", "主導覽", "Điều hướng chính"],
  settings: ["Settings", "设置", "設定", "Cài đặt"],
  cannotOpen: ["This page cannot be opened", "无法打开此页面", "無法開啟此頁面", "Không mở được trang này"],
  noScreen: [
    "The link leads to a page that this version of the app does not have.",
    "当前版本没有这个链接所指的页面。",
    "目前版本沒有這個連結所指的頁面。",
    "Liên kết dẫn tới một trang không có trong phiên bản này.",
  ],
  "link-newer": [
    "The link was made by a newer version of the app. Update the app and open it again.",
    "这个链接由更新的版本生成，请更新后再打开。",
    "這個連結由較新的版本產生，請更新後再開啟。",
    "Liên kết được tạo bởi phiên bản mới hơn. Hãy cập nhật ứng dụng rồi mở lại.",
  ],
  "link-damaged": [
    "The link is damaged. Ask for it to be sent again.",
    "链接已损坏，请对方重新发送。",
    "連結已損毀，請對方重新傳送。",
    "Liên kết bị hỏng. Hãy nhờ người gửi gửi lại.",
  ],
  "store-full": [
    "Storage is full, so this is not being saved. You can play on, and export a backup from Settings.",
    "存储空间已满，当前内容无法保存。你可以继续下棋，并在设置中导出备份。",
    "儲存空間已滿，目前的內容無法儲存。你可以繼續下棋，並在設定中匯出備份。",
    "Bộ nhớ đã đầy nên không lưu được. Bạn vẫn có thể chơi tiếp và xuất bản sao lưu trong Cài đặt.",
  ],
  "store-denied": [
    "This browser does not allow saving. You can play on, but games and settings are lost when you leave.",
    "浏览器不允许保存数据。你可以继续下棋，但离开后棋局和设置不会保留。",
    "瀏覽器不允許儲存資料。你可以繼續下棋，但離開後棋局和設定不會保留。",
    "Trình duyệt không cho phép lưu. Bạn vẫn có thể chơi, nhưng ván cờ và cài đặt sẽ mất khi rời trang.",
  ],
  "store-newer": [
    "Your saved data belongs to a newer version of the app and is left untouched. Nothing is saved until you update.",
    "已保存的数据来自更新的版本，将原样保留。更新之前不会保存新的内容。",
    "已儲存的資料來自較新的版本，將原樣保留。更新之前不會儲存新的內容。",
    "Dữ liệu đã lưu thuộc phiên bản mới hơn và được giữ nguyên. Sẽ không lưu thêm cho tới khi bạn cập nhật.",
  ],
});

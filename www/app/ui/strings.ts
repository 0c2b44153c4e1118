import { texts } from "../preferences.js";

/** Words that any screen may need. */
export const common = texts({
  close: ["Close", "关闭", "關閉", "Đóng"],
  cancel: ["Cancel", "取消", "取消", "Hủy"],
  delete: ["Delete", "删除", "刪除", "Xóa"],
  share: ["Share", "分享", "分享", "Chia sẻ"],
  reload: ["Reload", "重新加载", "重新載入", "Tải lại"],
  copied: ["Copied.", "已复制。", "已複製。", "Đã sao chép."],
  copyFailed: [
    "The browser would not copy this. Select the text and copy it yourself.",
    "浏览器不允许自动复制，请选中文字后手动复制。",
    "瀏覽器不允許自動複製，請選取文字後手動複製。",
    "Trình duyệt không cho phép sao chép tự động. Hãy chọn đoạn chữ rồi tự sao chép.",
  ],
  loadFailed: [
    "This part of the app could not be loaded. Check your connection and try again.",
    "这部分内容加载失败，请检查网络后重试。",
    "這部分內容載入失敗，請檢查網路後再試一次。",
    "Không tải được phần này. Hãy kiểm tra kết nối rồi thử lại.",
  ],
});

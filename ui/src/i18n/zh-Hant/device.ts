import { LIMITS } from "../../generated/backend";
import type { DeviceMessages } from "../en";

export const device: DeviceMessages = {
  backup: "備份",
  backupSummary: "儲存全部內容，或換到另一台裝置",
  backupDetail: "備份是一個檔案，包含所有玩家、對局和積分，不含登入資訊。",
  restoreDetail: "還原只會補上本機缺少的內容，不會取代任何東西。",
  saveBackup: "儲存備份",
  restore: "還原",
  restored: (games, players) => `已還原。本機新增 ${games} 盤對局、${players} 位玩家。`,
  backupErrors: {
    notABackup: "這個檔案不是本應用程式的備份。",
    damaged: "備份已損壞或不完整，沒有還原任何內容。",
    newer: "這是較新版本的備份，請更新應用程式後再還原。",
    tooLarge: `備份最大為 ${LIMITS.backupBytes >> 20} MB。`,
  },

  install: "安裝",
  installDetail: "加入主畫面後可以全螢幕遊玩、離線開啟，對局也保存得更穩妥。",
  installSteps: ["點瀏覽器的分享按鈕。", "選擇「加入主畫面」。", "點「加入」。"],
  installKeepsApart: "安裝後的應用程式是空的。要帶上對局，請先在這裡的設定中儲存備份，再到那裡還原。",
  displaced: "已在另一個分頁開啟",
  displacedDetail: "你的對局都還在，但同一時間只能在一個分頁開啟。",
  useHere: "在這裡玩",
  insecurePage: "本頁透過一般 HTTP 開啟，無法安全傳送密碼，所以沒有帳號功能。",

  aboutApp: "關於",
  version: (number) => `版本 ${number}`,
  privacy: "隱私",
  privacyText: [
    "你的對局、名字和設定都留在本機。沒有廣告，也沒有追蹤。",
    "線上排行榜可用可不用。註冊後，伺服器會保存你的名字、密碼的雜湊值，以及排名勝局和日期。所有人都能看到你的名字、積分和最佳成績。",
    "你隨時可以在排行榜中刪除帳號，這些內容會全部從伺服器刪除。",
  ],
  operator: "伺服器管理員",
  noContact: "管理員沒有留下聯絡方式。",
  licences: "授權條款",
  licencesDetail: "這是自由軟體，也用到了其他自由軟體",

  hideName: "隱藏這個名字",
  showName: "顯示這個名字",
  hiddenName: "已隱藏的名字",
};

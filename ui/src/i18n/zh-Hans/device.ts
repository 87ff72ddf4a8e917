import { LIMITS } from "../../generated/backend";
import type { DeviceMessages } from "../en";

export const device: DeviceMessages = {
  backup: "备份",
  backupSummary: "保存全部内容，或换到另一台设备",
  backupDetail: "备份是一个文件，包含所有玩家、对局和积分，不含登录信息。",
  restoreDetail: "恢复只会补上本机缺少的内容，不会替换任何东西。",
  saveBackup: "保存备份",
  restore: "恢复",
  restored: (games, players) => `已恢复。本机新增 ${games} 盘对局、${players} 位玩家。`,
  backupErrors: {
    notABackup: "这个文件不是本应用的备份。",
    damaged: "备份已损坏或不完整，没有恢复任何内容。",
    newer: "这是较新版本的备份，请更新应用后再恢复。",
    tooLarge: `备份最大为 ${LIMITS.backupBytes >> 20} MB。`,
  },

  install: "安装",
  installDetail: "添加到主屏幕后可以全屏游玩、离线打开，对局也保存得更稳妥。",
  installSteps: ["点浏览器的分享按钮。", "选择“添加到主屏幕”。", "点“添加”。"],
  installKeepsApart: "安装后的应用是空的。要带上对局，请先在这里的设置中保存备份，再到那里恢复。",
  displaced: "已在另一个标签页打开",
  displacedDetail: "你的对局都还在，但同一时间只能在一个标签页打开。",
  useHere: "在这里玩",
  insecurePage: "本页通过普通 HTTP 打开，无法安全传送密码，所以没有账号功能。",

  aboutApp: "关于",
  version: (number) => `版本 ${number}`,
  privacy: "隐私",
  privacyText: [
    "你的对局、名字和设置都留在本机。没有广告，也没有追踪。",
    "在线排行榜可用可不用。注册后，服务器会保存你的名字、密码的散列值，以及排名胜局和日期。所有人都能看到你的名字、积分和最佳成绩。",
    "你随时可以在排行榜中删除账号，这些内容会全部从服务器删除。",
  ],
  operator: "服务器管理员",
  noContact: "管理员没有留下联系方式。",
  licences: "许可协议",
  licencesDetail: "这是自由软件，也用到了其他自由软件",

  hideName: "隐藏这个名字",
  showName: "显示这个名字",
  hiddenName: "已隐藏的名字",
};

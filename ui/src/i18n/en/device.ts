import { LIMITS } from "../../generated/backend";
import { counted } from "./plural";

export const device = {
  backup: "Backup",
  backupSummary: "Save everything, or move to another device",
  backupDetail: "A backup is one file with every player, game and point. It holds no sign-in.",
  restoreDetail: "Restoring adds what this device lacks, and replaces nothing.",
  saveBackup: "Save a backup",
  restore: "Restore",
  restored: (games: number, players: number): string =>
    `Restored. New to this device: ${counted(games, "game")} and ${counted(players, "player")}.`,
  backupErrors: {
    notABackup: "That file is not a backup from this app.",
    damaged: "The backup is damaged or incomplete. Nothing was restored.",
    newer: "The backup is from a newer version of the app. Update the app to restore it.",
    tooLarge: `A backup can be ${LIMITS.backupBytes >> 20} MB at most.`,
  },

  install: "Install",
  installDetail: "On your home screen the game fills the screen, starts with no network, and keeps your games safer.",
  installSteps: ["Tap the browser's Share button.", "Choose “Add to Home Screen”.", "Tap Add."],
  installKeepsApart:
    "The installed app starts empty. To bring your games, save a backup in Settings here, and restore it there.",
  displaced: "Open in another tab",
  displacedDetail: "Your games are safe. They can be open in one tab at a time.",
  useHere: "Play here",
  insecurePage: "This page came over plain HTTP, which cannot carry a password safely, so it has no accounts.",

  aboutApp: "About",
  version: (number: string): string => `version ${number}`,
  privacy: "Privacy",
  privacyText: [
    "Your games, names and settings stay on this device. There are no advertisements and no tracking.",
    "The online leaderboard is optional. If you sign up, its server keeps your name, a hash of your password, and your ranked wins with their dates. Everyone can see your name, points and best result.",
    "You can delete your account at any time, under Leaderboard. That removes all of it from the server.",
  ],
  operator: "The server's operator",
  noContact: "The operator has given no contact.",
  licences: "Licences",
  licencesDetail: "This is free software, and is built on more",

  hideName: "Hide this name",
  showName: "Show this name",
  hiddenName: "Hidden name",
};

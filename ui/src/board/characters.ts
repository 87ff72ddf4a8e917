import type { Kind } from "../generated/backend";

/** What is written on a tile: simplified, then traditional. */
export const CHARACTERS: Record<Kind, [string, string]> = {
  marshal: ["司令", "司令"],
  general: ["军长", "軍長"],
  majorGeneral: ["师长", "師長"],
  brigadier: ["旅长", "旅長"],
  colonel: ["团长", "團長"],
  major: ["营长", "營長"],
  captain: ["连长", "連長"],
  lieutenant: ["排长", "排長"],
  engineer: ["工兵", "工兵"],
  bomb: ["炸弹", "炸彈"],
  mine: ["地雷", "地雷"],
  flag: ["军旗", "軍旗"],
};

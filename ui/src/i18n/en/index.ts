import { app } from "./app";
import { device } from "./device";
import { game } from "./game";
import { learn } from "./learn";
import { ranking } from "./ranking";

export const messages = { ...app, ...device, ...game, ...learn, ...ranking };

export type Messages = typeof messages;
export type AppMessages = typeof app;
export type DeviceMessages = typeof device;
export type GameMessages = typeof game;
export type LearnMessages = typeof learn;
export type RankingMessages = typeof ranking;

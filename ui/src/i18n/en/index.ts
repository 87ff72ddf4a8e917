import { app } from "./app";
import { game } from "./game";
import { learn } from "./learn";

export const messages = { ...app, ...game, ...learn };

export type Messages = typeof messages;
export type AppMessages = typeof app;
export type GameMessages = typeof game;
export type LearnMessages = typeof learn;

// Model-translated.
import type { Messages } from "../en";
import { app } from "./app";
import { device } from "./device";
import { game } from "./game";
import { learn } from "./learn";
import { ranking } from "./ranking";

export const messages: Messages = { ...app, ...device, ...game, ...learn, ...ranking };

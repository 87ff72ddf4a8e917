// Puts the backend's facts into sentences.
import { currentView } from "../base/backend";
import { numberOf } from "../base/ranks";
import { opponentOf } from "../base/sides";
import type {
  CommandError,
  Fault,
  GameSummary,
  ImportError,
  Mode,
  MoveView,
  Note,
  OnlineError,
  Outcome,
  Piece,
  Reason,
  Side,
} from "../generated/backend";
import { t } from ".";

export function describeMode(mode: Mode): string {
  if (mode.type === "ranked") return t.levels[mode.level];
  if (mode.type === "practice") return `${t.practice} ${mode.strength}`;
  return mode.type === "twoPlayers" ? t.twoPlayers : t.imported;
}

export function nameSide(mode: Mode, side: Side): string {
  if (mode.type === "imported") return mode[side] ?? t.sides[side];
  if (mode.type === "twoPlayers") return t.sides[side];
  if (side === mode.side) return currentView().name ?? t.you;
  return mode.type === "ranked" ? t.levels[mode.level] : `${t.strength} ${mode.strength}`;
}

export function describeResult({ ownSide, outcome }: GameSummary): string {
  if (!outcome) return t.unfinished;
  return ownSide ? (ownSide === outcome.winner ? t.victory : t.defeat) : t.sideWins(t.sides[outcome.winner]);
}

export function describeOutcome({ winner, ending }: Outcome): string {
  return t.endings[ending](t.sides[winner], t.sides[opponentOf(winner)]);
}

/** Four Khmer names of ranks look alike. */
function nameWithNumber(piece: Piece): string {
  const number = numberOf(piece.kind);
  return number ? t.numbered(t.piece(piece), number) : t.piece(piece);
}

export function describeFight({ mover, defender, fight }: MoveView): string | null {
  if (!defender || !fight) return null;
  const sentence = defender.kind === "mine" && fight === "attackerWins" ? t.defuses : t.fights[fight];
  return sentence(nameWithNumber(mover), nameWithNumber(defender));
}

export function describeMove(move: MoveView): string {
  const path = t.path(move.from, move.to);
  const fight = describeFight(move);
  return fight ? t.about(path, fight) : t.about(t.piece(move.mover), path);
}

function describeReason(reason: Reason): string {
  switch (reason.type) {
    case "leavesPiece":
      return t.reasons.leavesPiece(t.kinds[reason.kind], t.kinds[reason.to], reason.on);
    case "losingAttack":
      return t.reasons.losingAttack(t.kinds[reason.kind], t.kinds[reason.against]);
    case "missesCapture":
      return t.reasons.missesCapture(t.kinds[reason.kind], reason.on);
    default:
      return t.reasons[reason.type](reason.moves);
  }
}

export function describeNote({ slip, reason, better }: Note): string {
  const sentences = [reason && describeReason(reason), better && t.betterWas(better)];
  return t.about(slip ? t.slips[slip] : "", sentences.filter(Boolean).join(" "));
}

export function describeFault(fault: Fault): string {
  if ("count" in fault) return t.faults[fault.rule](t.kinds[fault.kind], fault.count);
  return "kind" in fault ? t.faults[fault.rule](t.kinds[fault.kind]) : t.faults[fault.rule];
}

export function describeFaults(faults: Fault[]): string {
  return [...new Set(faults.map(describeFault))].join(" ");
}

function describeImportError(error: ImportError): string {
  switch (error.type) {
    case "faults":
      return error.side ? t.about(t.sides[error.side], describeFaults(error.faults)) : describeFaults(error.faults);
    case "rowLength":
      return t.importErrors.rowLength(error.row);
    case "strayMove":
      return t.importErrors.strayMove(error.mv);
    case "unreadableMove":
      return t.importErrors.unreadableMove(t.sides[error.side], error.number);
    case "illegalMove":
      return t.about(t.importErrors.illegalMove(t.sides[error.side], error.number, error.mv), t.illegal[error.reason]);
    default:
      return t.importErrors[error.type];
  }
}

function describeOnlineError(error: OnlineError): string {
  return error.type === "badName" ? t.nameErrors[error.reason] : t.onlineErrors[error.type];
}

export function describeError(error: CommandError): string {
  switch (error.type) {
    case "illegalMove":
      return t.illegal[error.reason];
    case "illegalFormation":
      return describeFaults(error.faults);
    case "import":
      return describeImportError(error.cause);
    case "backup":
      return t.backupErrors[error.cause];
    case "online":
      return describeOnlineError(error.cause);
    case "badName":
      return t.nameErrors[error.reason];
    case "badAddress":
      return t.addressErrors[error.reason];
    case "tooMany":
      return t.errors.tooMany(error.limit);
    case "malformed":
    case "internal":
      return t.about(t.errors.internal, error.detail);
    case "disk":
      return t.about(t.errors.disk, error.detail);
    default:
      return t.errors[error.type];
  }
}

// Generated from the Rust types by `npm run bindings`. Do not edit.

export type AddressError = "malformed" | "needsHttps";
export type Appearance = "device" | "light" | "dark";
export type ArmyChoice = "red" | "black" | "random";
export type Attempt = { 
/**
 * The board after the player's move, right or wrong.
 */
after: BoardView, result: AttemptResult, view: View, };
export type AttemptResult = { "type": "wrong" } | { "type": "continue", reply: Move, board: BoardView, } | { "type": "solved" } | { "type": "helped" };
export type BackupError = "notABackup" | "damaged" | "newer" | "tooLarge";
export type BestResult = { level: Level, moves: number, };
export type BoardMap = { camps: Array<Station>, headquarters: Array<Station>, roads: Array<[Station, Station]>, rails: Array<[Station, Station]>, };
export type BoardView = { position: Position, 
/**
 * How many moves led here.
 */
ply: number, turn: Side, pieces: Array<PieceView>, 
/**
 * The last few, newest first.
 */
recentMoves: Array<MoveView>, 
/**
 * Strongest first.
 */
fallen: Array<Piece>, 
/**
 * Pieces of the side to move that an enemy could remove. Empty unless asked for.
 */
threatened: Array<Station>, };
export type CommandError = { "type": "malformed", detail: string, } | { "type": "illegalMove", reason: IllegalMove, } | { "type": "illegalFormation", faults: Array<Fault>, } | { "type": "import", cause: ImportError, } | { "type": "backup", cause: BackupError, } | { "type": "noGame" } | { "type": "unfinishedGame", countsAsLoss: boolean, } | { "type": "handedOver" } | { "type": "nothingToUndo" } | { "type": "notInThisGame" } | { "type": "rankedGameRunning" } | { "type": "cancelled" } | { "type": "notFound" } | { "type": "badName", reason: NameError, } | { "type": "badFormationName" } | { "type": "nameTaken" } | { "type": "tooMany", limit: number, } | { "type": "noServer" } | { "type": "badAddress", reason: AddressError, } | { "type": "online", cause: OnlineError, } | { "type": "damagedFile" } | { "type": "newerFile" } | { "type": "alreadyOpen" } | { "type": "disk", detail: string, } | { "type": "internal", detail: string, };
export type Destination = { to: Station, route: Array<Station>, fight: Fight | null, };
export type DraftChange = { draft: SetupView, view: View, };
export type DraftOwner = "solo" | "red" | "black";
export type Edit = { "type": "swap", first: Station, second: Station, } | { "type": "preset", preset: Preset, } | { "type": "load", formation: Formation, } | { "type": "shuffle" } | { "type": "mirror" };
export type Ending = "flagTaken" | "noMobilePiece" | "blocked" | "resignation";
export type Exercise = { "type": "lesson", lesson: Lesson, step: number, } | { "type": "puzzle", index: number, } | { "type": "blunder", game: number, ply: number, };
export type ExerciseView = { board: BoardView, 
/**
 * What a puzzle asks for.
 */
goal: Goal | null, 
/**
 * Where a lesson's moves end.
 */
targets: Array<Station>, };
export type Export = { "type": "formation", formation: Formation, name: string | null, } | { "type": "game", game: number, red: string, black: string, date: string, };
export type Face = "insignia" | "characters";
export type Fault = { "rule": "flagOutsideHeadquarters", station: Station, } | { "rule": "mineTooFarForward", station: Station, } | { "rule": "bombInFrontRow", station: Station, } | { "rule": "pieceInCamp", kind: Kind, station: Station, } | { "rule": "tooMany", kind: Kind, count: number, } | { "rule": "missing", kind: Kind, count: number, };
export type Fight = "attackerWins" | "bothFall" | "defenderWins";
export type File = { name: string, bytes: string, };
export type Formation = string;
export type GameAction = "move" | "undo" | "hint" | "resign";
export type GameSummary = { id: number, 
/**
 * Only for putting into words.
 */
mode: Mode, 
/**
 * The person's, against the computer.
 */
ownSide: Side | null, outcome: Outcome | null, points: number, plies: number, 
/**
 * As moves are numbered.
 */
moves: number, 
/**
 * Seconds since 1970.
 */
startedAt: number, };
export type GameView = { 
/**
 * The seat that sees this board, and that would move or resign.
 */
seat: Side, board: BoardView, 
/**
 * Each action that this kind of game has, and whether it is allowed now.
 */
actions: { [key in GameAction]?: boolean }, 
/**
 * How two people share the screen.
 */
seating: Seating | null, computerToMove: boolean, stuck: boolean, isResultUnseen: boolean, id: number, 
/**
 * Only for putting into words.
 */
mode: Mode, 
/**
 * The person's, against the computer.
 */
ownSide: Side | null, outcome: Outcome | null, points: number, plies: number, 
/**
 * As moves are numbered.
 */
moves: number, 
/**
 * Seconds since 1970.
 */
startedAt: number, };
export type Goal = { "type": "winGame", moves: number, } | { "type": "winMaterial" };
export type Grade = "easy" | "medium" | "hard";
export type HistoryEntry = { "type": "game" } & GameSummary | { "type": "unreadable", id: number, error: CommandError, };
export type HistoryPage = { 
/**
 * Newest first.
 */
entries: Array<HistoryEntry>, more: boolean, };
export type IllegalMove = "gameOver" | "noPiece" | "outOfTurn" | "neverMoves" | "lockedInHeadquarters" | "hemmedIn" | "ownPiece" | "shelteredInCamp" | "onlyEngineersTurn" | "mountain" | "railBlocked" | "outOfReach";
export type Import = { "text": string } | { "file": File };
export type ImportError = { "type": "tooLarge" } | { "type": "undecodable" } | { "type": "damagedJql" } | { "type": "qqReplay" } | { "type": "noFormation" } | { "type": "severalFormations" } | { "type": "rowLength", row: number, } | { "type": "faults", side: Side | null, faults: Array<Fault>, } | { "type": "noGame" } | { "type": "severalGames" } | { "type": "newerFormat" } | { "type": "badStart" } | { "type": "unreadableMove", number: number, side: Side, } | { "type": "illegalMove", number: number, side: Side, mv: Move, reason: IllegalMove, } | { "type": "strayMove", mv: Move, } | { "type": "cutShort" } | { "type": "wrongResult" };
export type Kind = "engineer" | "lieutenant" | "captain" | "major" | "colonel" | "brigadier" | "majorGeneral" | "general" | "marshal" | "bomb" | "mine" | "flag";
export type KindFacts = { kind: Kind, number: number | null, count: number, };
export type Language = "km" | "en" | "zh-Hans" | "zh-Hant";
export type Leaderboard = { period: Period, 
/**
 * Counted from zero.
 */
page: number, 
/**
 * How many pages hold standings.
 */
pages: number, players: number, standings: Array<Standing>, 
/**
 * The standing of the player who asked, if signed in and on the board.
 */
own: Standing | null, };
export type Lesson = "roads" | "rails" | "engineer" | "ranks" | "bombs" | "mines" | "camps" | "headquarters" | "formation" | "flag";
export type LessonProgress = { lesson: Lesson, steps: number, done: boolean, };
export type Level = "easy" | "normal" | "expert";
export type LevelFacts = { level: Level, points: number, strength: Strength, };
export type Limits = { importBytes: number, backupBytes: number, formationName: number, playerName: number, shortestPassword: number, longestPassword: number, strength: Strength, };
export type LocalStanding = { 
/**
 * Equal points share a place.
 */
place: number, player: number, name: Name | null, points: number, best: BestResult | null, };
export type Mode = { "type": "ranked", level: Level, side: Side, } | { "type": "practice", strength: Strength, side: Side, } | { "type": "twoPlayers" } | { "type": "imported", red: string | null, black: string | null, date: string | null, };
export type Move = string;
export type MoveView = { number: number, from: Station, mover: Piece, defender: Piece | null, to: Station, route: Array<Station>, fight: Fight | null, };
export type Name = string;
export type NameError = "empty" | "tooLong" | "forbiddenCharacter";
export type NamedFormation = { name: string, formation: SetupView, };
export type NewGame = { "type": "ranked", level: Level, army: ArmyChoice, } | { "type": "practice", strength: Strength, army: ArmyChoice, } | { "type": "twoPlayers" } | { "type": "playOn", game: number, ply: number, strength: Strength, } | { "type": "rematch" };
export type Note = { 
/**
 * The move's index in the game, from zero.
 */
ply: number, 
/**
 * Red's winning chance in percent, had the best move been played.
 */
chanceBefore: number, 
/**
 * The same, after the move that was played.
 */
chanceAfter: number, slip: Slip | null, 
/**
 * Given with every slip, and only then.
 */
better: Move | null, reason: Reason | null, };
export type OnlineError = { "type": "unreachable" } | { "type": "serverFault" } | { "type": "badRequest" } | { "type": "badName", reason: NameError, } | { "type": "nameTaken" } | { "type": "unknownName" } | { "type": "weakPassword" } | { "type": "wrongCredentials" } | { "type": "signedOut" } | { "type": "rateLimited" };
export type OnlineView = { account: Name | null, waiting: number, 
/**
 * Some of them wait for the server to get their version of the engine.
 */
isHeld: boolean, refused: Array<RefusedWins>, hiddenNames: Array<string>, };
export type Outcome = { winner: Side, ending: Ending, };
export type Period = "allTime" | "week";
export type Piece = { side: Side, kind: Kind, };
export type PieceView = { station: Station, destinations: Array<Destination>, 
/**
 * Why there are no destinations.
 */
refusal: IllegalMove | null, side: Side, kind: Kind, };
export type PlacedPiece = { station: Station, kind: Kind, };
export type Position = string;
export type Preset = "ironWall" | "railRaid" | "centerPush";
export type PuzzleList = { puzzles: Array<PuzzleProgress>, 
/**
 * An index into `puzzles`.
 */
daily: number, };
export type PuzzleProgress = { grade: Grade, theme: Theme, solved: boolean, 
/**
 * Its move was shown, and it has not been solved unaided.
 */
helped: boolean, };
export type Ranking = { tallies: { [key in Level]?: Tally }, streak: number, bestStreak: number, best: BestResult | null, };
export type Reason = { "type": "leavesPiece", kind: Kind, to: Kind, on: Station, } | { "type": "losingAttack", kind: Kind, against: Kind, } | { "type": "missesCapture", kind: Kind, on: Station, } | { "type": "missesWin", moves: number, } | { "type": "allowsWin", moves: number, };
export type Recovery = "restored" | "repaired" | "rebuilt";
export type RefusedWins = { level: Level, reason: Rejection, count: number, };
export type Rejection = "unknownEngineVersion" | "notWon" | "tooLong" | "forged" | "repeated" | "countedForAnother" | "other";
export type Replay = { summary: GameSummary, firstMover: Side, 
/**
 * Finished once it has a note for every ply.
 */
review: Array<Note> | null, 
/**
 * The game can be played on from any ply before this.
 */
playOnBefore: number, };
export type Restoration = { restored: Restored, view: View, };
export type Restored = { players: number, games: number, };
export type Seating = "fixed" | "turning" | "faceToFace";
export type SeenBoard = { server: ServerAddress, board: Leaderboard, 
/**
 * Seconds since 1970.
 */
seenAt: number, };
export type ServerAddress = string;
export type Setting = { "language": Language | null } | { "face": Face | null } | { "appearance": Appearance } | { "sound": boolean } | { "haptics": boolean } | { "markThreats": boolean } | { "seating": Seating } | { "army": ArmyChoice } | { "ranked": boolean } | { "level": Level } | { "strength": Strength } | { "welcomed": boolean };
export type Settings = { 
/**
 * `None` follows the device.
 */
language: Language | null, 
/**
 * `None` follows the language.
 */
face: Face | null, appearance: Appearance, sound: boolean, haptics: boolean, markThreats: boolean, seating: Seating, army: ArmyChoice, ranked: boolean, level: Level, strength: Strength, 
/**
 * Whether the lessons have been offered.
 */
welcomed: boolean, };
export type Setup = string;
export type SetupView = { setup: Setup, pieces: Array<PlacedPiece>, 
/**
 * Empty when the setup is a legal formation.
 */
faults: Array<Fault>, 
/**
 * The preset that it equals.
 */
preset: Preset | null, };
export type Side = "red" | "black";
export type Slip = "mistake" | "blunder";
export type Standing = { 
/**
 * Counted from one. Players with equal points share a place.
 */
place: number, name: string, points: number, best: BestResult, };
export type Station = string;
export type Strength = number;
export type Tally = { wins: number, losses: number, };
export type Theme = "flagRaid" | "defusing" | "bombTrade" | "fork" | "trap";
export type View = { revision: number, settings: Settings, server: ServerAddress | null, player: number, name: Name | null, points: number, ranking: Ranking, game: GameView | null, 
/**
 * Of two players, Red has arranged and Black has not.
 */
isHandedOver: boolean, 
/**
 * The account that must be signed in to again.
 */
expiredAccount: Name | null, recovery: Recovery | null, saveFailure: string | null, };

export interface Commands {
  view: { arguments: { }; reply: View };
  retry_save: { arguments: { }; reply: View };
  dismiss_recovery: { arguments: { }; reply: View };
  change_setting: { arguments: { setting: Setting; }; reply: View };
  start_game: { arguments: { game: NewGame; replace: boolean; }; reply: View };
  legal_moves: { arguments: { position: Position; }; reply: BoardView };
  play_move: { arguments: { mv: Move; }; reply: View };
  computer_move: { arguments: { }; reply: View };
  stop_thinking: { arguments: { }; reply: null };
  undo: { arguments: { }; reply: View };
  resign: { arguments: { }; reply: View };
  hint: { arguments: { }; reply: Move };
  see_result: { arguments: { game: number; }; reply: View };
  draft: { arguments: { owner: DraftOwner; }; reply: SetupView };
  edit_draft: { arguments: { owner: DraftOwner; edit: Edit; }; reply: DraftChange };
  hand_over: { arguments: { }; reply: View };
  arrange_anew: { arguments: { }; reply: View };
  edit_setup: { arguments: { setup: Setup; edit: Edit | null; }; reply: SetupView };
  formations: { arguments: { }; reply: Array<NamedFormation> };
  save_formation: { arguments: { name: string; formation: Formation; }; reply: View };
  delete_formation: { arguments: { name: string; }; reply: View };
  history: { arguments: { before: number | null; }; reply: HistoryPage };
  replay: { arguments: { game: number; }; reply: Replay };
  replay_board: { arguments: { game: number; ply: number | null; }; reply: BoardView };
  delete_game: { arguments: { game: number; }; reply: View };
  review_game: { arguments: { game: number; }; reply: Array<Note> };
  review_progress: { arguments: { game: number; known: number; }; reply: Array<Note> };
  stop_review: { arguments: { }; reply: null };
  import_formation: { arguments: { source: Import; name: string; }; reply: View };
  import_game: { arguments: { source: Import; }; reply: number };
  export_text: { arguments: { export: Export; }; reply: string };
  export_file: { arguments: { export: Export; }; reply: File };
  back_up: { arguments: { date: string; }; reply: File };
  restore: { arguments: { file: File; }; reply: Restoration };
  offer_file: { arguments: { file: File; }; reply: boolean };
  lessons: { arguments: { }; reply: Array<LessonProgress> };
  complete_lesson: { arguments: { lesson: Lesson; }; reply: View };
  puzzles: { arguments: { day: number; }; reply: PuzzleList };
  open_exercise: { arguments: { exercise: Exercise; }; reply: ExerciseView };
  attempt_exercise: { arguments: { exercise: Exercise; played: Array<Move>; mv: Move; }; reply: Attempt };
  exercise_solution: { arguments: { exercise: Exercise; played: Array<Move>; }; reply: Move };
  standings: { arguments: { }; reply: Array<LocalStanding> };
  add_player: { arguments: { name: string; }; reply: View };
  rename_player: { arguments: { name: string; }; reply: View };
  switch_player: { arguments: { player: number; }; reply: View };
  remove_player: { arguments: { player: number; }; reply: View };
  set_server: { arguments: { address: string; }; reply: View };
  online: { arguments: { }; reply: OnlineView };
  online_of: { arguments: { player: number; }; reply: OnlineView };
  sign_in: { arguments: { name: string; password: string; create: boolean; }; reply: OnlineView };
  stop_signing_in: { arguments: { }; reply: null };
  change_password: { arguments: { current: string; new: string; }; reply: null };
  sign_out: { arguments: { }; reply: OnlineView };
  delete_account: { arguments: { }; reply: OnlineView };
  revoke_tokens: { arguments: { }; reply: number };
  send_wins: { arguments: { }; reply: number };
  dismiss_refusals: { arguments: { }; reply: OnlineView };
  last_leaderboard: { arguments: { period: Period; }; reply: SeenBoard | null };
  leaderboard: { arguments: { period: Period; page: number; }; reply: SeenBoard };
  report_name: { arguments: { name: string; }; reply: null };
  hide_name: { arguments: { name: string; hidden: boolean; }; reply: View };
  operator_contact: { arguments: { }; reply: string | null };
}

export const MAP: BoardMap = {"camps":["b3","d3","c4","b5","d5","b8","d8","c9","b10","d10"],"headquarters":["b1","d1","b12","d12"],"roads":[["a1","b1"],["a1","a2"],["b1","c1"],["b1","b2"],["c1","d1"],["c1","c2"],["d1","e1"],["d1","d2"],["e1","e2"],["a2","b3"],["b2","b3"],["c2","b3"],["c2","c3"],["c2","d3"],["d2","d3"],["e2","d3"],["a3","b3"],["b3","c3"],["b3","a4"],["b3","b4"],["b3","c4"],["c3","d3"],["c3","c4"],["d3","e3"],["d3","c4"],["d3","d4"],["d3","e4"],["a4","b4"],["a4","b5"],["b4","c4"],["b4","b5"],["c4","d4"],["c4","b5"],["c4","c5"],["c4","d5"],["d4","e4"],["d4","d5"],["e4","d5"],["a5","b5"],["b5","c5"],["b5","a6"],["b5","b6"],["b5","c6"],["c5","d5"],["c5","c6"],["d5","e5"],["d5","c6"],["d5","d6"],["d5","e6"],["a7","b8"],["b7","b8"],["c7","b8"],["c7","c8"],["c7","d8"],["d7","d8"],["e7","d8"],["a8","b8"],["b8","c8"],["b8","a9"],["b8","b9"],["b8","c9"],["c8","d8"],["c8","c9"],["d8","e8"],["d8","c9"],["d8","d9"],["d8","e9"],["a9","b9"],["a9","b10"],["b9","c9"],["b9","b10"],["c9","d9"],["c9","b10"],["c9","c10"],["c9","d10"],["d9","e9"],["d9","d10"],["e9","d10"],["a10","b10"],["b10","c10"],["b10","a11"],["b10","b11"],["b10","c11"],["c10","d10"],["c10","c11"],["d10","e10"],["d10","c11"],["d10","d11"],["d10","e11"],["a11","a12"],["b11","b12"],["c11","c12"],["d11","d12"],["e11","e12"],["a12","b12"],["b12","c12"],["c12","d12"],["d12","e12"]],"rails":[["a2","b2"],["a2","a3"],["b2","c2"],["c2","d2"],["d2","e2"],["e2","e3"],["a3","a4"],["e3","e4"],["a4","a5"],["e4","e5"],["a5","a6"],["e5","e6"],["a6","b6"],["a6","a7"],["b6","c6"],["c6","d6"],["c6","c7"],["d6","e6"],["e6","e7"],["a7","b7"],["a7","a8"],["b7","c7"],["c7","d7"],["d7","e7"],["e7","e8"],["a8","a9"],["e8","e9"],["a9","a10"],["e9","e10"],["a10","a11"],["e10","e11"],["a11","b11"],["b11","c11"],["c11","d11"],["d11","e11"]]};
export const ARMY: Array<KindFacts> = [{"kind":"marshal","number":9,"count":1},{"kind":"general","number":8,"count":1},{"kind":"majorGeneral","number":7,"count":2},{"kind":"brigadier","number":6,"count":2},{"kind":"colonel","number":5,"count":2},{"kind":"major","number":4,"count":2},{"kind":"captain","number":3,"count":3},{"kind":"lieutenant","number":2,"count":3},{"kind":"engineer","number":1,"count":3},{"kind":"bomb","number":null,"count":2},{"kind":"mine","number":null,"count":3},{"kind":"flag","number":null,"count":1}];
export const LEVELS: Array<LevelFacts> = [{"level":"easy","points":10,"strength":1},{"level":"normal","points":30,"strength":4},{"level":"expert","points":100,"strength":7}];
export const LIMITS: Limits = {"importBytes":1048576,"backupBytes":33554432,"formationName":60,"playerName":40,"shortestPassword":8,"longestPassword":256,"strength":10};
export const VERSION: string = "0.1.0";
export const FIRST_VIEW: View = {"revision":0,"settings":{"language":null,"face":null,"appearance":"device","sound":true,"haptics":true,"markThreats":false,"seating":"fixed","army":"red","ranked":true,"level":"easy","strength":1,"welcomed":false},"server":null,"player":0,"name":null,"points":0,"ranking":{"tallies":{},"streak":0,"bestStreak":0,"best":null},"game":null,"isHandedOver":false,"expiredAccount":null,"recovery":null,"saveFailure":null};
export const SETUP_TO_MEND: Setup = "DPBLG/J1E1M/RC1ED/X1B1C/PXEJP/FRXLL";

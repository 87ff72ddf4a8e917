import { counted } from "./plural";

interface Step {
  task: string;
  wrong: string;
}

/** Fixes the number of steps, so that a translation with one too few fails to compile. */
const steps = <const Steps extends Step[]>(...list: Steps): { [Index in keyof Steps]: Step } =>
  list as { [Index in keyof Steps]: Step };

export const learn = {
  lessons: "Lessons",
  completed: "Done",
  solved: "Well done!",
  helped: "Solved with help. It will come back for you to solve alone.",
  keepGoing: "Good. Keep going.",
  showMove: "Show the move",
  skip: "Skip",
  nextLesson: "Next lesson",
  lessonTitles: {
    roads: "Roads",
    rails: "Rails",
    engineer: "The engineer",
    ranks: "Ranks",
    bombs: "Bombs",
    mines: "Mines",
    camps: "Camps",
    headquarters: "Headquarters",
    formation: "The formation",
    flag: "Taking the flag",
  },
  formationTask: "Before a game you arrange your army. Swap each marked piece with one that stands where it may go.",
  lessonSteps: {
    roads: steps(
      {
        task: "Thin lines are roads, one step a move. Tap your Captain, then the marked station.",
        wrong: "That is a road too, but not the one to the marked station.",
      },
      { task: "Camps have diagonal roads. Step into the marked camp.", wrong: "Take the diagonal to the marked camp." },
    ),
    rails: steps(
      {
        task: "On a gold rail a piece runs straight, any distance. Run to the marked station.",
        wrong: "No need to stop: the rail is clear all the way.",
      },
      {
        task: "A run ends where the rail turns. Go to the corner, then across the front.",
        wrong: "Follow the rail to the marked station.",
      },
    ),
    engineer: steps(
      {
        task: "Only the Engineer turns on the rails. Reach the marked station in one move.",
        wrong: "The Engineer can get there at once, round the corners.",
      },
      {
        task: "No piece can jump. Your Engineer finds another way to the marked station.",
        wrong: "Leave the Lieutenant where it is: the Engineer can go round.",
      },
    ),
    ranks: steps(
      {
        task: "The higher number wins a fight. Attack the piece that your 5 can beat.",
        wrong: "A 5 loses to a 6 or a 7. Attack the 4.",
      },
      { task: "Equal numbers both fall. Trade your Marshal for Black's.", wrong: "Attack Black's 9 with your own." },
    ),
    bombs: steps(
      {
        task: "A Bomb falls with whatever it meets. Spend it on the best target.",
        wrong: "A Bomb is worth a Marshal. Do not settle for less.",
      },
      {
        task: "Black's Bomb is next to your Marshal. Remove it as cheaply as you can.",
        wrong: "Whatever attacks a Bomb falls too. Send the Lieutenant.",
      },
    ),
    mines: steps(
      {
        task: "A Mine stops even a Marshal, and stays. Only an Engineer defuses it.",
        wrong: "Send the Engineer to the Mine in front of the flag.",
      },
      {
        task: "A Bomb also clears a Mine, and goes with it. Open the way to the flag.",
        wrong: "Use the Bomb on the Mine in front of the flag.",
      },
    ),
    camps: steps(
      {
        task: "A piece in a camp cannot be attacked. Save your Major from the General.",
        wrong: "Only the camp is safe for good.",
      },
      { task: "You can still attack from a camp. Take the weaker piece.", wrong: "Your 4 beats the 3, but not the 8." },
    ),
    headquarters: steps({
      task: "A piece that enters a headquarters never moves again. Win a piece and stay free.",
      wrong: "Take the Lieutenant on the rail. In a headquarters you would be locked for good.",
    }),
    flag: steps(
      { task: "Take the flag and you win. Any piece can do it.", wrong: "The flag is one step away." },
      { task: "Defuse the Mine in front of the flag, then take the flag.", wrong: "Head for the marked station." },
      {
        task: "You also win when the enemy cannot move. Take Black's last mobile piece.",
        wrong: "Mines and flags never move. Only the Captain is left.",
      },
    ),
  },

  puzzles: "Puzzles",
  dailyPuzzle: "Puzzle of the day",
  puzzleNumber: (number: number): string => `Puzzle ${number}`,
  byGrade: "By difficulty",
  byTheme: "By theme",
  grades: { easy: "Easy", medium: "Medium", hard: "Hard" },
  themes: { flagRaid: "Flag raid", defusing: "Defusing", bombTrade: "Bomb trade", fork: "Fork", trap: "Trap" },
  solvedOf: (solved: number, all: number): string => `${solved} of ${all} solved`,
  helpedCount: (count: number): string => `${count} helped`,
  wasHelped: "Helped before",
  winIn: (moves: number): string => `win in ${counted(moves, "move")}.`,
  winMaterial: "come out ahead in pieces.",
  notBest: "There is a better move. Try again.",

  review: "Review",
  reviewing: (done: number, all: number): string => `Reviewing… ${done} of ${all}`,
  reviewSummary: (blunders: number, mistakes: number): string =>
    `${counted(blunders, "blunder")}, ${counted(mistakes, "mistake")}.`,
  winningChances: "Red's winning chances over the game",
  moveSlider: "Move",
  startOfGame: "The start of the game",
  previousMove: "Previous move",
  nextMove: "Next move",
  nextMistake: "Next mistake",
  slips: { mistake: "Mistake", blunder: "Blunder" },
  reasons: {
    leavesPiece: (kind: string, enemy: string, station: string): string =>
      `leaves the ${kind} to the ${enemy} on ${station}.`,
    losingAttack: (kind: string, enemy: string): string => `throws the ${kind} away on the ${enemy}.`,
    missesCapture: (kind: string, station: string): string => `misses the ${kind} on ${station}.`,
    missesWin: (moves: number): string => `misses a win in ${moves}.`,
    allowsWin: (moves: number): string => `lets the enemy win in ${moves}.`,
  },
  betterWas: (move: string): string => `Better was ${move}.`,
  tryAgain: "Retry your blunders",
  findBetter: "find a better move than in the game.",
  playOn: "Play on from here",
  turnBoard: "Turn the board round",
  youPlay: (side: string): string => `You play ${side}.`,

  howToPlay: "How to play",
  help: {
    goal: {
      title: "Goal",
      text: [
        "Take the enemy's flag. Every piece is face up. Red moves first, then the sides take turns, one move each, with no passing.",
      ],
    },
    army: { title: "Your army", text: ["Each side has 25 pieces. Mines and the flag never move."] },
    roads: {
      title: "Roads",
      text: ["A piece steps along any line to the next station. Thin lines are roads. Nothing crosses the mountains."],
    },
    rails: {
      title: "Rails",
      text: [
        "On a thick gold rail, a piece may instead run straight over empty stations, as far as it likes. It cannot jump or turn.",
      ],
    },
    engineer: {
      title: "The engineer",
      text: ["Only an engineer turns: it reaches any station joined to it by empty rail."],
    },
    fights: {
      title: "Fights",
      text: [
        "Move onto an enemy to attack it. The lower number falls, and a winning attacker takes the station. Equal numbers both fall.",
        "Select a piece, and a sign shows how each attack would end.",
      ],
    },
    explosives: {
      title: "Bombs and mines",
      text: [
        "A bomb falls together with whatever it meets, even a mine or the flag.",
        "An engineer defuses a mine and takes its station. Any other attacker falls, and the mine stays.",
      ],
    },
    shelters: {
      title: "Camps and headquarters",
      text: [
        "A piece in a camp, a circle, cannot be attacked, though it can attack.",
        "A piece on any headquarters, a shield, never moves again. It still defends itself.",
      ],
    },
    formation: {
      title: "The formation",
      text: [
        "Fill your half, leaving the camps empty. The flag goes in a headquarters, mines in the back two rows, and bombs anywhere but the front row.",
      ],
    },
    winning: {
      title: "Winning",
      text: [
        "You win by taking the flag, or by leaving the enemy with no legal move. So trading the last two mobile pieces wins for the side that moved. Otherwise, giving up your last mobile piece loses.",
        "There are no draws. When a game is stuck, you can agree to start anew.",
      ],
    },
    advice: {
      title: "Strategy tips",
      text: [
        "Hold the rails, above all the two outer files.",
        "Guard your engineers and hunt theirs: only engineers and bombs open a wall of mines.",
        "Spend bombs on the marshal, the general or the mine before the flag.",
        "Advance from camp to camp.",
        "A strong piece on one of the three crossings chokes an attack.",
        "Even trades favour the side that is ahead.",
      ],
    },
    points: { title: "Ranking points", text: ["A ranked win against the computer earns points. A loss costs none."] },
  },
};

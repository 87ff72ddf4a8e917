import type { LearnMessages } from "../en";

export const learn: LearnMessages = {
  lessons: "入門課",
  completed: "已完成",
  solved: "做得好！",
  helped: "靠提示解開了。這道題還會出現，留給你自己解。",
  keepGoing: "對了，繼續。",
  showMove: "看答案",
  skip: "跳過",
  nextLesson: "下一課",
  lessonTitles: {
    roads: "公路",
    rails: "鐵路",
    engineer: "工兵",
    ranks: "軍銜",
    bombs: "炸彈",
    mines: "地雷",
    camps: "行營",
    headquarters: "大本營",
    formation: "布陣",
    flag: "奪旗",
  },
  formationTask: "開局前要先布陣。把每枚標出的棋子，和它能放的位置上的棋子交換。",
  lessonSteps: {
    roads: [
      { task: "細線是公路，每次走一步。先點你的連長，再點標出的兵站。", wrong: "那也是公路，但不通往標出的兵站。" },
      { task: "行營連著斜線。走進標出的行營。", wrong: "沿斜線走進標出的行營。" },
    ],
    rails: [
      { task: "在金色的鐵路上，棋子可以直行任意遠。開到標出的兵站。", wrong: "不必停下，鐵路一路暢通。" },
      { task: "鐵路轉彎處必須停下。先到拐角，再越過前線。", wrong: "沿鐵路開到標出的兵站。" },
    ],
    engineer: [
      { task: "只有工兵能在鐵路上轉彎。一步到達標出的兵站。", wrong: "工兵可以拐過彎，一步就到。" },
      { task: "棋子不能跳過別的棋子。讓工兵繞路到達標出的兵站。", wrong: "排長不用動，工兵可以繞過去。" },
    ],
    ranks: [
      { task: "數字大的獲勝。用你的 5 攻擊它能吃掉的棋子。", wrong: "5 打不過 6 和 7，請攻擊 4。" },
      { task: "數字相同則同歸於盡。用你的司令兌掉黑方司令。", wrong: "用你的 9 攻擊黑方的 9。" },
    ],
    bombs: [
      { task: "炸彈與任何棋子同歸於盡。把它用在最值得的目標上。", wrong: "炸彈抵得上司令，別換小子。" },
      { task: "黑方炸彈緊挨著你的司令。用最小的代價除掉它。", wrong: "攻擊炸彈的棋子也會陣亡，派排長去。" },
    ],
    mines: [
      { task: "連司令也過不了地雷，而且地雷還在。只有工兵能排雷。", wrong: "派工兵去排軍旗前的地雷。" },
      { task: "炸彈也能與地雷同歸於盡。炸開通往軍旗的路。", wrong: "用炸彈炸軍旗前的地雷。" },
    ],
    camps: [
      { task: "行營裡的棋子不會被攻擊。讓營長躲開軍長。", wrong: "只有行營才真正安全。" },
      { task: "在行營裡仍然可以出擊。吃掉較弱的棋子。", wrong: "你的 4 能吃 3，但打不過 8。" },
    ],
    headquarters: [
      {
        task: "進了大本營的棋子再也不能動。吃一枚棋子，同時保持自由。",
        wrong: "吃鐵路上的排長。進了大本營就再也出不來了。",
      },
    ],
    flag: [
      { task: "奪得軍旗就獲勝，任何棋子都可以。", wrong: "軍旗只有一步之遙。" },
      { task: "先排掉軍旗前的地雷，再奪旗。", wrong: "走向標出的位置。" },
      { task: "敵方無棋可走時你也獲勝。吃掉黑方最後一枚能動的棋子。", wrong: "地雷和軍旗不能動，只剩下連長了。" },
    ],
  },

  puzzles: "棋題",
  dailyPuzzle: "每日一題",
  puzzleNumber: (number) => `第 ${number} 題`,
  byGrade: "按難度",
  byTheme: "按主題",
  grades: { easy: "簡單", medium: "中等", hard: "困難" },
  themes: { flagRaid: "奪旗", defusing: "排雷", bombTrade: "炸彈兌子", fork: "捉雙", trap: "圍困" },
  solvedOf: (solved, all) => `已解 ${solved} 題，共 ${all} 題`,
  helpedCount: (count) => `${count} 題看過提示`,
  wasHelped: "看過提示",
  winIn: (moves) => `${moves} 步獲勝。`,
  winMaterial: "設法得子。",
  notBest: "還有更好的走法，再試一次。",

  review: "復盤",
  reviewing: (done, all) => `復盤中… ${done} / ${all}`,
  reviewSummary: (blunders, mistakes) => `敗著 ${blunders} 步，失誤 ${mistakes} 步。`,
  winningChances: "紅方勝率的變化",
  moveSlider: "步數",
  startOfGame: "開局",
  previousMove: "上一步",
  nextMove: "下一步",
  nextMistake: "下一處失誤",
  slips: { mistake: "失誤", blunder: "敗著" },
  reasons: {
    leavesPiece: (kind, enemy, station) => `把${kind}送給了 ${station} 的${enemy}。`,
    losingAttack: (kind, enemy) => `攻擊${enemy}，白白損失${kind}。`,
    missesCapture: (kind, station) => `漏吃了 ${station} 的${kind}。`,
    missesWin: (moves) => `錯過了 ${moves} 步獲勝的機會。`,
    allowsWin: (moves) => `讓對手可以 ${moves} 步獲勝。`,
  },
  betterWas: (move) => `應走 ${move}。`,
  tryAgain: "重走敗著",
  findBetter: "找出比實戰更好的走法。",
  playOn: "從這裡接著下",
  turnBoard: "翻轉棋盤",
  youPlay: (side) => `你執${side}。`,

  howToPlay: "玩法",
  help: {
    goal: { title: "目標", text: ["奪取敵方軍旗。所有棋子都是明的。紅方先走，雙方輪流各走一步，不能不走。"] },
    army: { title: "你的軍隊", text: ["每方有 25 枚棋子。地雷和軍旗不能移動。"] },
    roads: { title: "公路", text: ["棋子沿任意一條線走到相鄰的兵站。細線是公路。山界不能通過。"] },
    rails: { title: "鐵路", text: ["在金色粗線上，棋子也可以沿直線經過空的兵站，走任意遠，但不能跳過棋子或轉彎。"] },
    engineer: { title: "工兵", text: ["只有工兵能轉彎：只要鐵路暢通，它就能到達任何相連的兵站。"] },
    fights: {
      title: "戰鬥",
      text: [
        "走到敵方棋子上就是攻擊。數字小的陣亡，獲勝的攻擊方佔據該兵站。數字相同則同歸於盡。",
        "選中棋子後，標記會顯示每次攻擊的結果。",
      ],
    },
    explosives: {
      title: "炸彈與地雷",
      text: [
        "炸彈與任何棋子同歸於盡，包括地雷和軍旗。",
        "工兵可以排雷並佔據該位置。其他棋子攻擊地雷會陣亡，地雷留在原處。",
      ],
    },
    shelters: {
      title: "行營與大本營",
      text: [
        "行營（圓圈）裡的棋子不會被攻擊，但可以出擊。",
        "任何一方大本營（盾牌）裡的棋子都不能再移動，但仍會防守。",
      ],
    },
    formation: {
      title: "布陣",
      text: ["擺滿己方半場，行營留空。軍旗放在大本營，地雷放在後兩排，炸彈不能放在第一排。"],
    },
    winning: {
      title: "獲勝",
      text: [
        "奪得軍旗，或使敵方無棋可走，即獲勝。因此最後兩枚能動的棋子同歸於盡時，走棋的一方獲勝。除此之外，失去最後一枚能動的棋子就告負。",
        "沒有和棋。陷入僵局時，可以商定重開一局。",
      ],
    },
    advice: {
      title: "策略技巧",
      text: [
        "控制鐵路，尤其是兩側的邊路。",
        "保護自己的工兵，追殺對方的工兵：只有工兵和炸彈能打開雷牆。",
        "把炸彈留給司令、軍長或軍旗前的地雷。",
        "從一個行營推進到下一個行營。",
        "用大子守住三條通道之一，就能卡住對方的進攻。",
        "等價兌子對領先的一方有利。",
      ],
    },
    points: { title: "排名積分", text: ["在排名對局中戰勝電腦可得積分，輸棋不扣分。"] },
  },
};

import type { LearnMessages } from "../en";

export const learn: LearnMessages = {
  lessons: "入门课",
  completed: "已完成",
  solved: "做得好！",
  helped: "靠提示解开了。这道题还会出现，留给你自己解。",
  keepGoing: "对了，继续。",
  showMove: "看答案",
  skip: "跳过",
  nextLesson: "下一课",
  lessonTitles: {
    roads: "公路",
    rails: "铁路",
    engineer: "工兵",
    ranks: "军衔",
    bombs: "炸弹",
    mines: "地雷",
    camps: "行营",
    headquarters: "大本营",
    formation: "布阵",
    flag: "夺旗",
  },
  formationTask: "开局前要先布阵。把每枚标出的棋子，和它能放的位置上的棋子交换。",
  lessonSteps: {
    roads: [
      { task: "细线是公路，每次走一步。先点你的连长，再点标出的兵站。", wrong: "那也是公路，但不通往标出的兵站。" },
      { task: "行营连着斜线。走进标出的行营。", wrong: "沿斜线走进标出的行营。" },
    ],
    rails: [
      { task: "在金色的铁路上，棋子可以直行任意远。开到标出的兵站。", wrong: "不必停下，铁路一路畅通。" },
      { task: "铁路转弯处必须停下。先到拐角，再越过前线。", wrong: "沿铁路开到标出的兵站。" },
    ],
    engineer: [
      { task: "只有工兵能在铁路上转弯。一步到达标出的兵站。", wrong: "工兵可以拐过弯，一步就到。" },
      { task: "棋子不能跳过别的棋子。让工兵绕路到达标出的兵站。", wrong: "排长不用动，工兵可以绕过去。" },
    ],
    ranks: [
      { task: "数字大的获胜。用你的 5 攻击它能吃掉的棋子。", wrong: "5 打不过 6 和 7，请攻击 4。" },
      { task: "数字相同则同归于尽。用你的司令兑掉黑方司令。", wrong: "用你的 9 攻击黑方的 9。" },
    ],
    bombs: [
      { task: "炸弹与任何棋子同归于尽。把它用在最值得的目标上。", wrong: "炸弹抵得上司令，别换小子。" },
      { task: "黑方炸弹紧挨着你的司令。用最小的代价除掉它。", wrong: "攻击炸弹的棋子也会阵亡，派排长去。" },
    ],
    mines: [
      { task: "连司令也过不了地雷，而且地雷还在。只有工兵能排雷。", wrong: "派工兵去排军旗前的地雷。" },
      { task: "炸弹也能与地雷同归于尽。炸开通往军旗的路。", wrong: "用炸弹炸军旗前的地雷。" },
    ],
    camps: [
      { task: "行营里的棋子不会被攻击。让营长躲开军长。", wrong: "只有行营才真正安全。" },
      { task: "在行营里仍然可以出击。吃掉较弱的棋子。", wrong: "你的 4 能吃 3，但打不过 8。" },
    ],
    headquarters: [
      {
        task: "进了大本营的棋子再也不能动。吃一枚棋子，同时保持自由。",
        wrong: "吃铁路上的排长。进了大本营就再也出不来了。",
      },
    ],
    flag: [
      { task: "夺得军旗就获胜，任何棋子都可以。", wrong: "军旗只有一步之遥。" },
      { task: "先排掉军旗前的地雷，再夺旗。", wrong: "走向标出的位置。" },
      { task: "敌方无棋可走时你也获胜。吃掉黑方最后一枚能动的棋子。", wrong: "地雷和军旗不能动，只剩下连长了。" },
    ],
  },

  puzzles: "棋题",
  dailyPuzzle: "每日一题",
  puzzleNumber: (number) => `第 ${number} 题`,
  byGrade: "按难度",
  byTheme: "按主题",
  grades: { easy: "简单", medium: "中等", hard: "困难" },
  themes: { flagRaid: "夺旗", defusing: "排雷", bombTrade: "炸弹兑子", fork: "捉双", trap: "围困" },
  solvedOf: (solved, all) => `已解 ${solved} 题，共 ${all} 题`,
  helpedCount: (count) => `${count} 题看过提示`,
  wasHelped: "看过提示",
  winIn: (moves) => `${moves} 步获胜。`,
  winMaterial: "设法得子。",
  notBest: "还有更好的走法，再试一次。",

  review: "复盘",
  reviewing: (done, all) => `复盘中… ${done} / ${all}`,
  reviewSummary: (blunders, mistakes) => `败着 ${blunders} 步，失误 ${mistakes} 步。`,
  winningChances: "红方胜率的变化",
  moveSlider: "步数",
  startOfGame: "开局",
  previousMove: "上一步",
  nextMove: "下一步",
  nextMistake: "下一处失误",
  slips: { mistake: "失误", blunder: "败着" },
  reasons: {
    leavesPiece: (kind, enemy, station) => `把${kind}送给了 ${station} 的${enemy}。`,
    losingAttack: (kind, enemy) => `攻击${enemy}，白白损失${kind}。`,
    missesCapture: (kind, station) => `漏吃了 ${station} 的${kind}。`,
    missesWin: (moves) => `错过了 ${moves} 步获胜的机会。`,
    allowsWin: (moves) => `让对手可以 ${moves} 步获胜。`,
  },
  betterWas: (move) => `应走 ${move}。`,
  tryAgain: "重走败着",
  findBetter: "找出比实战更好的走法。",
  playOn: "从这里接着下",
  turnBoard: "翻转棋盘",
  youPlay: (side) => `你执${side}。`,

  howToPlay: "玩法",
  help: {
    goal: { title: "目标", text: ["夺取敌方军旗。所有棋子都是明的。红方先走，双方轮流各走一步，不能不走。"] },
    army: { title: "你的军队", text: ["每方有 25 枚棋子。地雷和军旗不能移动。"] },
    roads: { title: "公路", text: ["棋子沿任意一条线走到相邻的兵站。细线是公路。山界不能通过。"] },
    rails: { title: "铁路", text: ["在金色粗线上，棋子也可以沿直线经过空的兵站，走任意远，但不能跳过棋子或转弯。"] },
    engineer: { title: "工兵", text: ["只有工兵能转弯：只要铁路畅通，它就能到达任何相连的兵站。"] },
    fights: {
      title: "战斗",
      text: [
        "走到敌方棋子上就是攻击。数字小的阵亡，获胜的攻击方占据该兵站。数字相同则同归于尽。",
        "选中棋子后，标记会显示每次攻击的结果。",
      ],
    },
    explosives: {
      title: "炸弹与地雷",
      text: [
        "炸弹与任何棋子同归于尽，包括地雷和军旗。",
        "工兵可以排雷并占据该位置。其他棋子攻击地雷会阵亡，地雷留在原处。",
      ],
    },
    shelters: {
      title: "行营与大本营",
      text: [
        "行营（圆圈）里的棋子不会被攻击，但可以出击。",
        "任何一方大本营（盾牌）里的棋子都不能再移动，但仍会防守。",
      ],
    },
    formation: {
      title: "布阵",
      text: ["摆满己方半场，行营留空。军旗放在大本营，地雷放在后两排，炸弹不能放在第一排。"],
    },
    winning: {
      title: "获胜",
      text: [
        "夺得军旗，或使敌方无棋可走，即获胜。因此最后两枚能动的棋子同归于尽时，走棋的一方获胜。除此之外，失去最后一枚能动的棋子就告负。",
        "没有和棋。陷入僵局时，可以商定重开一局。",
      ],
    },
    advice: {
      title: "策略技巧",
      text: [
        "控制铁路，尤其是两侧的边路。",
        "保护自己的工兵，追杀对方的工兵：只有工兵和炸弹能打开雷墙。",
        "把炸弹留给司令、军长或军旗前的地雷。",
        "从一个行营推进到下一个行营。",
        "用大子守住三条通道之一，就能卡住对方的进攻。",
        "等价兑子对领先的一方有利。",
      ],
    },
    points: { title: "排名积分", text: ["在排名对局中战胜电脑可得积分，输棋不扣分。"] },
  },
};

import "./learn.css";
import type { JSX } from "preact";
import { call, inOrder } from "../base/backend";
import { useLoaded } from "../base/hooks";
import { Board } from "../board/Board";
import { destinationMarks } from "../board/GameBoard";
import { OWN_HALF, type Ranks } from "../board/geometry";
import { Badge } from "../board/StationCell";
import { Tile } from "../board/Tile";
import { ARMY, type Fight, LEVELS, type Position, type Station } from "../generated/backend";
import { t } from "../i18n";
import { Page } from "../widgets/Page";

type Topic = keyof typeof t.help;

interface DiagramProps {
  position: Position;
  /** The piece whose moves are marked. The backend says what they are. */
  from?: Station;
  ranks: Ranks;
}

const FRONT: Ranks = [4, 8];
const FAR_ROWS: Ranks = [10, 12];

const DIAGRAMS: Partial<Record<Topic, DiagramProps>> = {
  goal: { position: "xfx2/1C3/3m1/5/5/5/5/5/5/5/5/3F1 r", from: "b11", ranks: FAR_ROWS },
  roads: { position: "1f3/4l/5/5/5/5/5/5/2P2/5/5/3F1 r", from: "c4", ranks: OWN_HALF },
  rails: { position: "1f3/4l/5/5/5/5/5/5/5/5/C2L1/3F1 r", from: "a2", ranks: OWN_HALF },
  engineer: { position: "1f3/4l/5/5/5/5/5/5/L4/5/2E2/3F1 r", from: "c2", ranks: OWN_HALF },
  fights: { position: "1f3/5/5/5/5/2c2/r1C1j/5/5/5/5/3F1 r", from: "c6", ranks: FRONT },
  explosives: { position: "1f3/x1E1b/2l2/5/5/5/5/5/5/5/5/3F1 r", from: "c11", ranks: FAR_ROWS },
  shelters: { position: "1f3/5/5/5/5/5/5/5/5/1l3/1Mp2/3F1 r", from: "b2", ranks: [1, 3] },
  formation: { position: "1f3/4l/5/5/5/5/DPRLG/J1E1M/BC1ED/R1B1C/PXEJP/XFXLL r", ranks: OWN_HALF },
};

function Diagram({ position, from, ranks, label }: DiagramProps & { label: string }): JSX.Element {
  // One at a time, so that the diagram in sight does not wait for those below it.
  const pieces = useLoaded(() => inOrder(() => call("legal_moves", { position })), [])?.pieces ?? [];
  const marks = new Map(destinationMarks(pieces.find((piece) => piece.station === from)));
  return (
    <figure class="diagram" style={{ "--rows": ranks[1] - ranks[0] + 1.5 }}>
      <Board label={label} pieces={pieces} near="red" ranks={ranks} marks={marks} trail={from ? [from] : undefined} />
    </figure>
  );
}

function ArmyList(): JSX.Element {
  return (
    <ul class="roster">
      {ARMY.map(({ kind, count }) => (
        <li key={kind}>
          <Tile side="red" kind={kind} />
          <span>{t.kinds[kind]}</span>
          <small>×{count}</small>
        </li>
      ))}
    </ul>
  );
}

function FightLegend(): JSX.Element {
  const fights: Fight[] = ["attackerWins", "bothFall", "defenderWins"];
  return (
    <ul class="roster">
      {fights.map((fight) => (
        <li key={fight}>
          <Badge mark={fight} />
          {t.marks[fight]}
        </li>
      ))}
    </ul>
  );
}

export function Help(): JSX.Element {
  return (
    <Page title={t.howToPlay}>
      {(Object.keys(t.help) as Topic[]).map((topic) => (
        <section key={topic} class="card topic">
          <h2>{t.help[topic].title}</h2>
          {t.help[topic].text.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
          {DIAGRAMS[topic] && <Diagram {...DIAGRAMS[topic]} label={t.help[topic].title} />}
          {topic === "army" && <ArmyList />}
          {topic === "fights" && <FightLegend />}
          {topic === "points" && (
            <p>{LEVELS.map(({ level, points }) => `${t.levels[level]} +${points}`).join(" · ")}</p>
          )}
        </section>
      ))}
    </Page>
  );
}

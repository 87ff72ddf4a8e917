import "./history.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { call, currentView, update } from "../base/backend";
import { open } from "../base/navigation";
import { usePlace } from "../base/place";
import { type GameSummary, type HistoryEntry, type HistoryPage, type Import, LEVELS } from "../generated/backend";
import { formatNumber, t } from "../i18n";
import { describeError, describeMode, describeResult } from "../i18n/describe";
import { Button, Row } from "../widgets/Button";
import { Icon } from "../widgets/Icon";
import { Page } from "../widgets/Page";
import { ImportSheet } from "../widgets/Sharing";
import { ConfirmDelete } from "./ConfirmDelete";
import { dateOf, namesOf } from "./particulars";

export function History(): JSX.Element {
  const [shown, setShown] = useState<HistoryPage>();
  const [isImporting, setImporting] = useState(false);
  const [doomed, setDoomed] = useState<number>();
  const place = usePlace();

  const load = async (earlier: HistoryEntry[]): Promise<void> => {
    const page = await call("history", { before: earlier.at(-1)?.id ?? null });
    const entries = [...earlier, ...page.entries];
    const last = entries.at(-1)?.id ?? 0;
    if (page.more && last > (place.lastEntry ?? last)) return load(entries);
    place.lastEntry = last;
    setShown({ entries, more: page.more });
  };
  useLayoutEffect(() => void load([]), []);
  const importGame = async (source: Import): Promise<void> => {
    const game = await call("import_game", { source });
    await update("view", {});
    open({ screen: "replay", game });
  };

  return (
    <Page title={t.history} actions={<Button icon="import" label={t.importGame} onPress={() => setImporting(true)} />}>
      <Tallies />
      {shown?.entries.length === 0 && <p class="muted">{t.noGames}</p>}
      <ul class="list">
        {shown?.entries.map((entry) => (
          <li key={entry.id}>
            {entry.type === "game" ? (
              <GameRow game={entry} />
            ) : (
              <Row
                leading={<Icon name="alert" />}
                title={t.unreadableGame}
                detail={describeError(entry.error)}
                trailing={<Icon name="trash" />}
                onPress={() => setDoomed(entry.id)}
              />
            )}
          </li>
        ))}
      </ul>
      {shown?.more && <More key={shown.entries.length} onWanted={() => load(shown.entries)} />}

      {isImporting && (
        <ImportSheet
          title={t.importGame}
          explanation={t.importGameDetail}
          onImport={importGame}
          onClose={() => setImporting(false)}
        />
      )}
      {doomed !== undefined && (
        <ConfirmDelete game={doomed} onDeleted={() => load([])} onClose={() => setDoomed(undefined)} />
      )}
    </Page>
  );
}

/** Presses itself as it scrolls into sight. */
function More({ onWanted }: { onWanted: () => unknown }): JSX.Element {
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver(([entry]) => entry?.isIntersecting && onWanted());
    if (row.current) observer.observe(row.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={row} class="list">
      <Button label={t.showMore} onPress={onWanted} />
    </div>
  );
}

function Tallies(): JSX.Element {
  const { tallies, bestStreak } = currentView().ranking;
  return (
    <div class="card">
      <table class="tallies">
        <thead>
          <tr>
            <th scope="col">{t.ranked}</th>
            <th scope="col">{t.wins}</th>
            <th scope="col">{t.losses}</th>
          </tr>
        </thead>
        <tbody>
          {LEVELS.map(({ level }) => (
            <tr key={level}>
              <th scope="row">{t.levels[level]}</th>
              <td>{formatNumber(tallies[level]?.wins ?? 0)}</td>
              <td>{formatNumber(tallies[level]?.losses ?? 0)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="streak">{t.about(t.bestStreak, formatNumber(bestStreak))}</p>
    </div>
  );
}

function GameRow({ game }: { game: GameSummary }): JSX.Element {
  const own = game.ownSide;
  const winner = game.outcome?.winner;
  const [icon, tone] =
    !own || !winner
      ? (["flag", ""] as const)
      : own === winner
        ? (["check", "done"] as const)
        : (["cross", "lost"] as const);
  return (
    <Row
      leading={
        <span class={`medal ${tone}`}>
          <Icon name={icon} />
        </span>
      }
      title={`${describeResult(game)} · ${describeMode(game.mode)}`}
      detail={[namesOf(game.mode), dateOf(game), t.moveCount(game.moves)].filter(Boolean).join(" · ")}
      trailing={game.points > 0 && <span class="gain">+{game.points}</span>}
      onPress={() => open({ screen: "replay", game: game.id })}
    />
  );
}

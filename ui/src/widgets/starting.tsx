import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { inOrder, reasonOf, update } from "../base/backend";
import { useExclusive } from "../base/hooks";
import { startAt } from "../base/navigation";
import type { NewGame } from "../generated/backend";
import { t } from "../i18n";
import { Confirm } from "./Sheet";

interface GameStarter {
  /** With `replace`, the players have already agreed to leave the unfinished game. */
  start: (game: NewGame, replace?: boolean) => void;
  /** Asks before an unfinished game is replaced. */
  question: JSX.Element | undefined;
}

export function useGameStarter(): GameStarter {
  const [asking, ask] = useState<{ game: NewGame; countsAsLoss: boolean }>();
  const exclusive = useExclusive();

  const start = (game: NewGame, replace = false): void =>
    void exclusive(async () => {
      try {
        await inOrder(() => update("start_game", { game, replace }));
        startAt({ screen: "game" });
      } catch (thrown) {
        const reason = reasonOf(thrown);
        if (reason.type !== "unfinishedGame") throw thrown;
        ask({ game, countsAsLoss: reason.countsAsLoss });
      }
    });

  const question = asking && (
    <Confirm
      title={t.replaceQuestion}
      text={asking.countsAsLoss ? t.replaceLoses : t.replaceDetail}
      action={t.newGame}
      onConfirm={() => start(asking.game, true)}
      onClose={() => ask(undefined)}
    />
  );
  return { start, question };
}

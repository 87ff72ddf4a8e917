import { host } from "#host";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { call, currentView, reasonOf } from "../base/backend";
import { useLoaded } from "../base/hooks";
import type { CommandError, OnlineView, Period, SeenBoard, Standing as OnlineStanding } from "../generated/backend";
import { formatDate, t } from "../i18n";
import { describeError } from "../i18n/describe";
import { Button } from "../widgets/Button";
import { Choice, optionsOf } from "../widgets/Choice";
import { ServerSetting } from "../widgets/ServerSetting";
import { Account } from "./Account";
import { NameSheet } from "./NameSheet";
import { keepSending, lastSending } from "./sending";
import { Standing } from "./Standing";

export function Online(): JSX.Element | null {
  const sending = lastSending.value;
  const { revision, server } = currentView();
  const online = useLoaded(() => call("online", {}), [sending, revision]);
  useEffect(keepSending, []);
  if (!online) return null;
  if (!server) {
    return (
      <>
        {host.isInsecure && <p>{t.insecurePage}</p>}
        <p>{t.noServerDetail}</p>
        <ServerSetting />
      </>
    );
  }
  return (
    <>
      <Account online={online} problem={sending.problem} />
      <Board online={online} />
    </>
  );
}

function Board({ online }: { online: OnlineView }): JSX.Element {
  const [query, setQuery] = useState<{ period: Period; page: number }>({ period: "allTime", page: 0 });
  const [chosen, setChosen] = useState<string>();
  const last = useLoaded(() => call("last_leaderboard", { period: query.period }), [query, online]);
  const fresh = useLoaded<{ seen?: SeenBoard; problem?: CommandError }>(
    () =>
      call("leaderboard", query).then(
        (seen) => ({ seen }),
        (thrown: unknown) => ({ problem: reasonOf(thrown) }),
      ),
    [query, currentView().server, online.account, online.waiting],
  );
  const seen = fresh?.seen?.board.period === query.period ? fresh.seen : last;
  const board = seen?.board;
  const turnTo = (page: number) => () => setQuery({ ...query, page });
  const retry = (): void => {
    setQuery({ ...query });
    keepSending();
  };
  const isHidden = (name: string): boolean => online.hiddenNames.includes(name);
  const line = (standing: OnlineStanding): JSX.Element => {
    const isOwn = standing.name === online.account;
    return (
      <Standing
        key={standing.name}
        {...standing}
        name={isHidden(standing.name) ? t.hiddenName : standing.name}
        isOwn={isOwn}
        onPress={() => setChosen(isOwn ? undefined : standing.name)}
      />
    );
  };

  return (
    <>
      <Choice
        legend={t.period}
        hideLegend
        options={optionsOf(t.periods)}
        value={query.period}
        onChange={(period) => setQuery({ period, page: 0 })}
      />
      {fresh?.problem && (
        <div class="list" role="status">
          <p class="problem">{describeError(fresh.problem)}</p>
          {seen && <p class="muted">{t.lastSeen(formatDate(seen.seenAt))}</p>}
          <Button icon="again" label={t.retry} onPress={retry} />
        </div>
      )}
      {!fresh && !seen && <p class="muted">{t.loading}</p>}
      {board?.players === 0 && <p class="muted">{t.emptyBoard}</p>}
      <ol class="list">
        {board?.own && !board.standings.some(({ name }) => name === board.own?.name) && line(board.own)}
        {board?.standings.map(line)}
      </ol>
      {board && board.pages > 1 && (
        <div class="button-row">
          <Button icon="previous" label={t.previous} disabled={board.page === 0} onPress={turnTo(board.page - 1)} />
          <Button
            icon="next"
            label={t.next}
            disabled={board.page + 1 >= board.pages}
            onPress={turnTo(board.page + 1)}
          />
        </div>
      )}
      {chosen && <NameSheet name={chosen} isHidden={isHidden(chosen)} onClose={() => setChosen(undefined)} />}
    </>
  );
}

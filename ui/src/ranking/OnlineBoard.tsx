import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { call, reasonOf, update } from "../base/backend";
import { useLoaded } from "../base/hooks";
import type { CommandError, OnlineView, Period, SeenBoard, Standing as OnlineStanding } from "../generated/backend";
import { formatDate, t } from "../i18n";
import { describeError } from "../i18n/describe";
import { Button } from "../widgets/Button";
import { Choice, optionsOf } from "../widgets/Choice";
import { NameSheet } from "./NameSheet";
import { keepSending } from "./sending";
import { Standing } from "./Standing";

interface Answer {
  seen?: SeenBoard;
  problem?: CommandError;
}

async function ask(query: { period: Period; page: number }): Promise<Answer> {
  const answer = await call("leaderboard", query).then(
    (seen) => ({ seen }),
    (thrown: unknown) => ({ problem: reasonOf(thrown) }),
  );
  // Asking may have found the sign-in expired.
  await update("view", {});
  return answer;
}

export function OnlineBoard({ online }: { online: OnlineView }): JSX.Element {
  const [query, setQuery] = useState<{ period: Period; page: number }>({ period: "allTime", page: 0 });
  const [chosen, setChosen] = useState<string>();
  const firstPage = useLoaded(() => call("last_leaderboard", { period: query.period }), [query, online]);
  const fresh = useLoaded(() => ask(query), [query, online.account, online.waiting]);
  // A page that fails to load leaves the one before it in place.
  const latest = useRef<SeenBoard | undefined>(undefined);
  latest.current = fresh?.seen ?? latest.current;
  const seen = latest.current?.board.period === query.period ? latest.current : firstPage;
  const board = seen?.board;

  const list = useRef<HTMLOListElement>(null);
  const notice = useRef<HTMLDivElement>(null);
  const isTurning = useRef(false);
  useLayoutEffect(() => {
    if (!isTurning.current) return;
    if (fresh?.problem) return notice.current?.scrollIntoView({ block: "nearest" });
    list.current?.previousElementSibling?.scrollIntoView();
    isTurning.current = false;
  }, [fresh]);
  const turnTo = (page: number) => (): void => {
    isTurning.current = true;
    setQuery({ ...query, page });
  };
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
  const trouble = fresh?.problem && (
    <div ref={notice} class="list" role="status">
      <p class="problem">{describeError(fresh.problem)}</p>
      {seen && <p class="muted">{t.lastSeen(formatDate(seen.seenAt))}</p>}
      <Button icon="again" label={t.retry} onPress={retry} />
    </div>
  );

  return (
    <>
      <Choice
        legend={t.period}
        hideLegend
        options={optionsOf(t.periods)}
        value={query.period}
        onChange={(period) => {
          isTurning.current = false;
          setQuery({ period, page: 0 });
        }}
      />
      {!isTurning.current && trouble}
      {!fresh && !seen && <p class="muted">{t.loading}</p>}
      {board?.players === 0 && <p class="muted">{t.emptyBoard}</p>}
      <ol ref={list} class="list">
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
      {isTurning.current && trouble}
      {chosen && <NameSheet name={chosen} isHidden={isHidden(chosen)} onClose={() => setChosen(undefined)} />}
    </>
  );
}

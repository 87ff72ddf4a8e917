import "./ranking.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { call, currentView, update } from "../base/backend";
import { useLoaded } from "../base/hooks";
import type { LocalStanding } from "../generated/backend";
import { t } from "../i18n";
import { Button } from "../widgets/Button";
import { Choice, optionsOf } from "../widgets/Choice";
import { Prompt } from "../widgets/Form";
import { Page } from "../widgets/Page";
import { Confirm, Sheet } from "../widgets/Sheet";
import { Online } from "./Online";
import { keepSending } from "./sending";
import { Standing } from "./Standing";

export function Leaderboard(): JSX.Element {
  const [scope, setScope] = useState<keyof typeof t.scopes>(currentView().expiredAccount ? "online" : "device");
  const [isAdding, setAdding] = useState(false);
  const add = <Button icon="add" label={t.addPlayer} onPress={() => setAdding(true)} />;
  return (
    <Page title={t.leaderboard} actions={scope === "device" && add}>
      <Choice legend={t.leaderboard} hideLegend options={optionsOf(t.scopes)} value={scope} onChange={setScope} />
      {scope === "device" ? <Players /> : <Online />}
      {isAdding && (
        <Prompt
          title={t.addPlayer}
          onSubmit={(name) => update("add_player", { name })}
          onClose={() => setAdding(false)}
        />
      )}
    </Page>
  );
}

const nameOf = ({ name, player }: LocalStanding): string => name ?? t.playerNumber(player);

function Players(): JSX.Element {
  const view = currentView();
  const standings = useLoaded(() => call("standings", {}), [view.revision]);
  const [open, setOpen] = useState<{ sheet: "rename" | "other" | "remove"; standing: LocalStanding }>();
  const close = (): void => setOpen(undefined);

  return (
    <>
      <ol class="list">
        {standings?.map((standing) => {
          const isOwn = standing.player === view.player;
          return (
            <Standing
              key={standing.player}
              {...standing}
              name={nameOf(standing)}
              isOwn={isOwn}
              onPress={() => setOpen({ sheet: isOwn ? "rename" : "other", standing })}
            />
          );
        })}
      </ol>
      <p class="muted">{t.playersDetail}</p>

      {open?.sheet === "rename" && (
        <Prompt
          title={t.yourName}
          initial={view.name}
          onSubmit={(name) => update("rename_player", { name })}
          onClose={close}
        />
      )}
      {open?.sheet === "other" && (
        <Sheet title={nameOf(open.standing)} onClose={close}>
          <Button
            primary
            icon="person"
            label={t.switchPlayer}
            onPress={() => update("switch_player", { player: open.standing.player }).then(close)}
          />
          <Button icon="trash" label={t.removePlayer} onPress={() => setOpen({ ...open, sheet: "remove" })} />
        </Sheet>
      )}
      {open?.sheet === "remove" && <RemovePlayer standing={open.standing} onClose={close} />}
    </>
  );
}

function RemovePlayer({ standing, onClose }: { standing: LocalStanding; onClose: () => void }): JSX.Element | null {
  const { player } = standing;
  const online = useLoaded(() => call("online_of", { player }), []);
  if (!online) return null;
  const consequences = [
    t.removePlayerDetail,
    currentView().server && online.waiting > 0 && t.winsNeverSent(online.waiting),
    online.account && t.accountStays(online.account),
  ];
  return (
    <Confirm
      title={nameOf(standing)}
      text={consequences.filter(Boolean).join(" ")}
      action={t.delete}
      onConfirm={() => update("remove_player", { player }).then(keepSending)}
      onClose={onClose}
    />
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { call, currentView, update } from "../app/backend";
import { useLoaded } from "../app/hooks";
import { t } from "../i18n";
import { Row } from "../widgets/Button";
import { Prompt } from "../widgets/Form";
import { Icon } from "../widgets/Icon";

export function ServerSetting(): JSX.Element {
  const server = useLoaded(() => call("online", {}), [currentView().revision])?.server;
  const [isEditing, setEditing] = useState(false);
  return (
    <>
      <Row
        title={t.server}
        detail={server ?? t.notSet}
        trailing={<Icon name="edit" />}
        onPress={() => setEditing(true)}
      />
      {isEditing && (
        <Prompt
          title={t.server}
          label={t.address}
          initial={server}
          onSubmit={(address) => update("set_server", { address })}
          onClose={() => setEditing(false)}
        />
      )}
    </>
  );
}

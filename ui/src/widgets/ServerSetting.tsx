import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { currentView, update } from "../base/backend";
import { t } from "../i18n";
import { Row } from "./Button";
import { Prompt } from "./Form";
import { Icon } from "./Icon";

export function ServerSetting(): JSX.Element {
  const { server } = currentView();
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

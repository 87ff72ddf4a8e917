import { signal } from "@preact/signals";
import { host } from "#host";
import type { CommandError, Commands, OnlineError, Setting, View } from "../generated/backend";

type Arguments<Name extends keyof Commands> = Commands[Name]["arguments"];
type Reply<Name extends keyof Commands> = Commands[Name]["reply"];
type ViewCommand = { [Name in keyof Commands]: Reply<Name> extends View ? Name : never }[keyof Commands];

/** A command's typed error, thrown. One that nothing catches is shown to the player. */
export class Refusal extends Error {
  constructor(readonly reason: CommandError) {
    super(reason.type);
  }
}

export function reasonOf(thrown: unknown): CommandError {
  return thrown instanceof Refusal ? thrown.reason : { type: "internal", detail: String(thrown) };
}

export function isOnlineRefusal(thrown: unknown, type: OnlineError["type"]): boolean {
  const reason = reasonOf(thrown);
  return reason.type === "online" && reason.cause.type === type;
}

export async function call<Name extends keyof Commands>(name: Name, parameters: Arguments<Name>): Promise<Reply<Name>> {
  try {
    return (await host.invoke(name, parameters)) as Reply<Name>;
  } catch (thrown) {
    throw typeof thrown === "object" && thrown && "type" in thrown ? new Refusal(thrown as CommandError) : thrown;
  }
}

export const latestView = signal<View | null>(null);

/** Screens are drawn only once there is a view. A component that reads it is drawn again for each new one. */
export function currentView(): View {
  if (!latestView.value) throw new Error("no view yet");
  return latestView.value;
}

export function publish(view: View): void {
  if (view.revision >= (latestView.value?.revision ?? 0)) latestView.value = view;
}

/** Runs a command and shows the view that it answers with. */
export async function update<Name extends ViewCommand>(name: Name, parameters: Arguments<Name>): Promise<void> {
  publish(await call(name, parameters));
}

let pending: Promise<unknown> = Promise.resolve();

/** Commands run in parallel, so quick changes to one thing take turns here to land in the order made. */
export function inOrder<T>(task: () => Promise<T>): Promise<T> {
  const result = pending.then(task);
  pending = result.catch(() => undefined);
  return result;
}

export function changeSetting(setting: Setting): void {
  void inOrder(() => update("change_setting", { setting }));
}

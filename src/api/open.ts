// Every window by the name that macros use for it.
import { Refusal } from "../rules/refusal.js";
import { attempt } from "../ui/attempt.js";
import { openSetup, openTreatment, openTriage, openWoundSheet } from "../ui/windows.js";
import { actorFrom } from "./actors.js";

type Opener = (actor: Actor.Implementation | undefined) => Promise<unknown>;

/** The actor that was named, else the selected token's, else the user's own character. */
function actorOrDefault(actor: Actor.Implementation | undefined): Actor.Implementation {
  const found = actor ?? canvas.tokens?.controlled[0]?.actor ?? game.user.character;
  if (!found) throw new Refusal("refused.nobodySelected");
  return found;
}

const WINDOWS = new Map<string, Opener>([
  ["wounds", (actor) => openWoundSheet(actorOrDefault(actor))],
  ["treatment", (actor) => openTreatment(actorOrDefault(actor))],
  ["triage", openTriage],
  ["odds", async (actor) => (await import("../ui/odds/odds.js")).open(actor)],
  ["inflict", async (actor) => (await import("../ui/inflict/inflict.js")).open(actor)],
  ["setup", openSetup],
  ["charts", async () => (await import("../ui/editor/editor.js")).open()],
]);

/** Opens a window. A refusal becomes a notification, since a macro would only report that it failed. */
export async function openWindow(name: string, actor?: unknown): Promise<void> {
  const open = WINDOWS.get(name);
  if (!open) throw new Refusal("refused.noSuchWindow", { name: String(name), names: [...WINDOWS.keys()] });
  await attempt(() => open(actor === undefined ? undefined : actorFrom(actor)));
}

// Has Automated Animations play for the attacks that it would miss: our own, and those whose damage roll we replace.
// It shows an animation to everyone, so only the tab that made the attack asks for it.
import { findItem, findToken } from "../../foundry/documents.js";
import { rawFlag } from "../../foundry/records.js";
import { foreignSetting } from "../../foundry/settings.js";
import { type Attack, attacksIn } from "../../rules/hits/attack.js";
import { at, textAt } from "../../systems/data.js";
import { isAttack } from "../../systems/dnd5e/messages.js";
import { message5e } from "../../systems/dnd5e/shapes.js";
import { type ShotState, shotsOf } from "../../systems/shots.js";
import type { Host } from "../../systems/types.js";
import { readRequest } from "../sync/outbox.js";

const REQUEST = "flags.house-damage.request.data";

/** For dnd5e's own attack under "play on damage": what its listener would have passed on. Null if it needs no help. */
function onDamage(message: ChatMessage.Implementation, shots: ShotState[]): object | null {
  if (game.system.id !== "dnd5e" || !isAttack(message) || !foreignSetting("autoanimations", "playonDamageCore"))
    return null;
  // Otherwise someone will roll dnd5e's damage, and that plays it.
  if (!shots.every(({ ours }) => ours) || !shots.some(({ hits }) => hits)) return null;
  const activity = message5e(message).getAssociatedActivity();
  if (textAt(activity, "description.chatFlavor").includes("[noaa]")) return null;
  return { activity, overrideNames: activity?.name ? [activity.name] : [] };
}

async function animate(
  message: ChatMessage.Implementation,
  { attacker, weapon, shots }: Attack,
  states: ShotState[],
): Promise<void> {
  const isOwn = shots.every((shot) => (shot.kind === "rollHigh" ? shot.own : ["rollUnder", "rep"].includes(shot.kind)));
  const options = states.length && (isOwn ? {} : onDamage(message, states));
  const [source, play] = [findToken(attacker.token)?.object, at(globalThis, "AutomatedAnimations.playAnimation")];
  if (!options || !source || typeof play !== "function") return;
  const drawn = (which: typeof shots): unknown[] =>
    which.flatMap(({ target }) => findToken(target?.token ?? null)?.object ?? []);
  const hitTargets = drawn(shots.filter((_, index) => states[index]?.hits));
  // It finds an animation by an item's name, so a weapon without an item needs only that.
  const item = findItem(weapon.item) ?? { name: weapon.name };
  await Reflect.apply(play, undefined, [source, item, { ...options, targets: drawn(shots), hitTargets }]);
}

export function start(host: Host): void {
  /** The requests that this tab has sent and the writer has yet to answer, as their text. */
  const sent = new Set<string>();
  const note = (data: unknown): void => {
    const text = textAt(data, REQUEST);
    if (text.includes('"kind":"attack"')) sent.add(text);
  };
  Hooks.on("preCreateChatMessage", (message) => note(message));
  Hooks.on("preUpdateChatMessage", (_message, changes) => note(foundry.utils.expandObject(changes)));
  Hooks.on("updateChatMessage", (message) => {
    if (!rawFlag(message, "done") || !sent.delete(textAt(message, REQUEST))) return;
    const request = readRequest(message);
    if (!request || request === "newer" || request.kind !== "attack") return;
    const states = [...shotsOf(message.id)];
    for (const attack of attacksIn(request.attack)) {
      const own = states.splice(0, attack.shots.length);
      void host.guard(() => animate(message, attack, own));
    }
  });
}

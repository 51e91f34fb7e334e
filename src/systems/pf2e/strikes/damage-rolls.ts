// Keeps pf2e's own damage off the Strikes that House Damage deals. Their persistent damage stays pf2e's.
import { flagFields, rawFlag } from "../../../foundry/records.js";
import { notify, t } from "../../../foundry/text.js";
import { guardButtons } from "../../d20/buttons.js";
import { at, listAt, textAt } from "../../data.js";
import { attackOf, type ShotState, shotsOf } from "../../shots.js";
import type { Host } from "../../types.js";
import { damageRoll, systemFlag } from "../api.js";
import { persistentPart } from "./formula.js";

type Message = ChatMessage.Implementation;

/** How far back in the log the Strike is looked for. */
const RECENT = 100;

export const isAttackRoll = (message: Message): boolean => systemFlag(message, "context.type") === "attack-roll";

/** Whether two messages are of one weapon, and against one target as far as both say. */
export function areAlike(one: Message, other: Message): boolean {
  const [weapons, targets] = ["origin.uuid", "context.target.token"].map((path) =>
    [one, other].map((message) => systemFlag(message, path)),
  );
  const differ = (pair: unknown[] = []): boolean => pair[0] !== pair[1];
  return !differ(weapons) && !(targets?.every(Boolean) && differ(targets));
}

/** The Strike that a damage roll was for, or the reroll that has taken its place. */
function strikeBehind(roll: Message): Message | undefined {
  const id = attackOf(roll);
  if (!id) return undefined;
  return game.messages.get(id) ?? game.messages.contents.slice(-RECENT).find((one) => rawFlag(one, "rerolls") === id);
}

/** Posts a damage roll again with only its persistent damage. */
async function postPersistent(message: Message, formula: string): Promise<void> {
  const roll = await damageRoll(formula, { rollerId: game.user.id }).evaluate();
  const { speaker, flavor, flags, whisper, blind } = message.toObject();
  // The typings want a roll as text.
  await ChatMessage.implementation.create({ speaker, flavor, flags, whisper, blind, rolls: [roll] } as never);
}

/** Returns a function that tells, once, the shots of the Strike whose damage this user has just clicked to apply. */
export function guardDamage(host: Host): () => ShotState[] {
  const isOurs = (attack: Message | undefined): boolean => !!attack && host.rulings(attack).includes("ours");
  // A damage roll does not name its Strike, so it is the one whose button was clicked, or else the latest that fits.
  let clicked: Message | undefined;
  guardButtons(
    host,
    'button[data-action="strike-damage"]',
    (attack) => isOurs(attack) && !rawFlag(attack, "persistent"),
    (attack) => (clicked = attack),
  );

  function allows(message: Message): boolean {
    if (isAttackRoll(message)) clicked = undefined;
    const context = systemFlag(message, "context");
    if (at(context, "type") !== "damage-roll" || at(context, "sourceType") !== "attack") return true;
    const [roll] = message.rolls;
    if (listAt(roll, "instances").every((instance) => at(instance, "persistent"))) return true;
    const attack = [...game.messages.contents.slice(-RECENT), ...(clicked ? [clicked] : [])].findLast(
      (other) => isAttackRoll(other) && areAlike(other, message),
    );
    clicked = undefined;
    if (!isOurs(attack)) {
      if (attack?.id) message.updateSource(flagFields("damageOf", attack.id));
      return true;
    }
    const rest = persistentPart(textAt(roll, `options.damage.damage.formula.${textAt(context, "outcome")}`));
    notify("info", t(rest ? "pf2e.onlyPersistent" : "system.dealt"));
    if (rest) void host.guard(() => postPersistent(message, rest));
    return false;
  }
  Hooks.on("preCreateChatMessage", (message) => host.guard(() => allows(message)) ?? true);

  // A Strike can become ours after its damage was rolled.
  let applying: ShotState[] = [];
  const updateLog = guardButtons(
    host,
    ".damage-application button",
    (roll) => isOurs(strikeBehind(roll)),
    (roll) => (applying = shotsOf(strikeBehind(roll)?.id ?? null)),
  );
  // A reroll is updated once its card is there.
  Hooks.on("updateChatMessage", (message) => {
    const first = rawFlag(message, "rerolls");
    if (first) host.guard(() => updateLog((roll) => attackOf(roll) === first));
  });
  return () => applying.splice(0);
}

// Keeps dnd5e's own damage off the attacks that House Damage deals.
import { MODULE_ID } from "../../foundry/module.js";
import { rawFlag } from "../../foundry/records.js";
import { notify, t } from "../../foundry/text.js";
import { attackOf, shotsOf, type ShotState } from "../shots.js";
import type { Host } from "../types.js";
import { configured, isAttack, recentAttacks } from "./messages.js";
import { type ApplyOptions, type DamageProcess, guarded, message5e, type MessageConfig } from "./shapes.js";

const lastOwnAttack = (): ChatMessage.Implementation | undefined =>
  recentAttacks().findLast((recent) => recent.isAuthor);

/** This user's attacks that were followed by one with no message of its own, and so are no longer the last. */
const superseded = new WeakSet<ChatMessage.Implementation>();

/** The attack that a damage roll is for: the last on its card, or else this user's last, if the activity matches. */
function attackBefore(
  { subject, event }: DamageProcess,
  message: MessageConfig,
): ChatMessage.Implementation | undefined {
  const cardId = event?.target?.closest("[data-message-id]")?.getAttribute("data-message-id");
  const card = game.messages.get(cardId ?? String(configured(message, "origin", "originatingMessage")));
  const attack = card ? [card, ...message5e(card).getAssociatedRolls("attack")].findLast(isAttack) : lastOwnAttack();
  if (!attack || (!card && superseded.has(attack))) return undefined;
  return message5e(attack).getAssociatedActivity()?.uuid === subject?.uuid ? attack : undefined;
}

/** The damage roll whose tray or context menu was used. Other modules put other things in these options. */
function rollBehind({ origin, originatingMessage }: ApplyOptions): ChatMessage.Implementation | null {
  const roll = origin ?? originatingMessage;
  return roll instanceof ChatMessage ? roll : null;
}

/** The shots of the attack whose damage is being applied, as they stand now. */
export function shotsBehind(options: ApplyOptions): ShotState[] {
  const roll = rollBehind(options);
  return roll ? shotsOf(attackOf(roll)) : [];
}

/** The actors whose damage from a roll's attack is ours. It may have been undone, redone or moved since that roll. */
function dealtByUs(host: Host, roll: ChatMessage.Implementation): unknown[] {
  const id = attackOf(roll);
  if (!id) return [rawFlag(roll, "dealt")].flat();
  const shots = shotsOf(id);
  if (shots.length) return shots.flatMap(({ actor, ours }) => (ours ? actor : []));
  // Its card has yet to be posted, or does not list its shots.
  const attack = game.messages.get(id);
  if (!attack) return [];
  const owners = host.rulings(attack);
  return (message5e(attack).rolls[0]?.options.houseDamage?.actors ?? []).filter((_, index) => owners[index] === "ours");
}

export function suppressDamage(host: Host): void {
  guarded(host, "dnd5e.postAttackRollConfiguration", (_rolls, config, _dialog, message) => {
    const last = (message.create === false || "workflow" in config) && lastOwnAttack();
    if (last) superseded.add(last);
  });

  guarded(host, "dnd5e.preRollDamageV2", (config, _dialog, message) => {
    // A module that posts the roll in a card of its own has made the attack itself. Midi-QOL's workflow would stall.
    if (message.create === false || "workflow" in config) return true;
    const attack = config.subject?.type === "attack" ? attackBefore(config, message) : undefined;
    const owners = attack ? host.rulings(attack) : [];
    if (!attack || !owners.length) return true;
    if (owners.every((owner) => owner === "ours")) {
      notify("info", t("dnd5e.dealt"));
      return false;
    }
    if (!owners.includes("system")) {
      // A held key would make it critical again, unless each roll says otherwise.
      config.isCritical = false;
      config.critical = { ...config.critical, allow: false };
      for (const roll of config.rolls) roll.options = { ...roll.options, isCritical: false };
    }
    foundry.utils.setProperty((message.data ??= {}), `flags.${MODULE_ID}.damageOf`, attack.id);
    return true;
  });

  // An attack can be ours for some of its targets only, or have become ours since its damage was rolled.
  guarded(host, "dnd5e.preApplyDamage", (actor, _amount, _updates, options) => {
    const roll = rollBehind(options);
    if (!roll || !dealtByUs(host, roll).includes(actor.uuid)) return true;
    notify("info", t("dnd5e.dealtToOne"));
    return false;
  });
}

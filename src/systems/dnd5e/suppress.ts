// Keeps dnd5e's own damage off the attacks that House Damage deals.
import { MODULE_ID } from "../../foundry/module.js";
import { rawFlag } from "../../foundry/records.js";
import { notify, t } from "../../foundry/text.js";
import type { Host } from "../types.js";
import { configured, isAttack, recentAttacks } from "./messages.js";
import { type DamageProcess, guarded, message5e, type MessageConfig } from "./shapes.js";

/** The attack that a damage roll is for: the last on its card, or else this user's last, if the activity matches. */
function attackBefore(
  { subject, event }: DamageProcess,
  message: MessageConfig,
): ChatMessage.Implementation | undefined {
  const cardId = event?.target?.closest("[data-message-id]")?.getAttribute("data-message-id");
  const card = game.messages.get(cardId ?? String(configured(message, "origin", "originatingMessage")));
  const attack = card
    ? [card, ...message5e(card).getAssociatedRolls("attack")].findLast(isAttack)
    : recentAttacks().findLast((recent) => recent.isAuthor);
  return attack && message5e(attack).getAssociatedActivity()?.uuid === subject?.uuid ? attack : undefined;
}

export function suppressDamage(host: Host): void {
  guarded(host, "dnd5e.preRollDamageV2", (config, _dialog, message) => {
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
    const actors = message5e(attack).rolls[0]?.options.houseDamage?.actors ?? [];
    const dealt = actors.filter((_, index) => owners[index] === "ours");
    if (dealt.length) foundry.utils.setProperty((message.data ??= {}), `flags.${MODULE_ID}.dealt`, dealt);
    return true;
  });

  // An attack at several targets can be ours for some of them only.
  guarded(host, "dnd5e.preApplyDamage", (actor, _amount, _updates, options) => {
    const origin = options.origin ?? options.originatingMessage;
    const dealt = origin?.flags && rawFlag(origin, "dealt");
    if (!Array.isArray(dealt) || !dealt.includes(actor.uuid)) return true;
    notify("info", t("dnd5e.dealtToOne"));
    return false;
  });
}

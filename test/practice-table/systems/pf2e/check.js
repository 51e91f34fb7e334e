// A d20 roll and its reroll, after pf2e's system/check/check.ts and eventToRollParams in sheet/helpers.ts.
import { flagsOf } from "./config.js";
import { degreeOfSuccess, OUTCOMES } from "./degree.js";
import { CheckRoll } from "./dice.js";
import { stacked, totalOf } from "./modifiers.js";

/** Whether the user lets a roll go ahead. Shift turns their setting for its dialog round. */
export async function confirmed(title, setting, { event, skipDialog }) {
  if (skipDialog ?? !!event?.shiftKey === game.user.settings[setting]) return true;
  const prompt = { window: { title }, content: "<p>Roll?</p>", ok: { label: "Roll" }, rejectClose: false };
  return !!(await foundry.applications.api.DialogV2.prompt(prompt));
}

export const sideOf = (token) => (token?.actor ? { actor: token.actor.uuid, token: token.uuid } : null);

const inWords = (outcome) => outcome?.replace(/[A-Z]/, (letter) => ` ${letter.toLowerCase()}`);

/** Sets the roll's degree of success, and gives the outcomes for its context. */
function graded(roll, { dc, dosAdjustments }) {
  if (!dc) return { outcome: null, unadjustedOutcome: null };
  const { value, unadjusted } = degreeOfSuccess(roll.terms[0].total, roll.total, dc.value, dosAdjustments);
  roll.options.degreeOfSuccess = value;
  return { outcome: OUTCOMES[value], unadjustedOutcome: OUTCOMES[unadjusted] };
}

export async function rollCheck(
  given,
  { actor, item, target, event, title, identifier, damaging = false, ...context },
) {
  if (!(await confirmed(title, "showCheckDialogs", { event, skipDialog: context.skipDialog }))) return null;
  const modifiers = stacked(given);
  const total = totalOf(modifiers);
  const formula = `1d20 ${total < 0 ? "-" : "+"} ${Math.abs(total)}`;
  const roll = await new CheckRoll(formula, {}, { type: context.type, identifier, damaging }).evaluate();
  const token = actor.token ?? actor.getActiveTokens(true, true)[0];
  const flag = {
    ...context,
    ...graded(roll, context),
    dc: context.dc ?? null,
    options: [...(context.options ?? [])].sort(),
    origin: { actor: actor.uuid, token: token?.uuid },
    target: sideOf(target),
    isReroll: false,
  };
  const flags = {
    [game.system.id]: { context: flag, modifiers, origin: item && { uuid: item.uuid, type: item.type } },
  };
  const flavor = [title, inWords(flag.outcome)].filter(Boolean).join(": ");
  if (context.createMessage ?? true)
    await roll.toMessage({ speaker: ChatMessage.getSpeaker({ actor, token }), flavor, flags });
  return roll;
}

/** It deletes the message, and posts one that has only the system's own flags. */
export async function rerollFromMessage(message, { resource } = {}) {
  const { actor } = message;
  if (resource) {
    const points = actor.system.resources.heroPoints.value;
    if (!points) return void ui.notifications.warn(`${actor.name} has no Hero Points.`);
    await actor.update({ "system.resources.heroPoints.value": points - 1 });
  }
  const flags = foundry.utils.deepClone(flagsOf(message));
  const [old] = message.rolls;
  const roll = await old.clone().evaluate();
  Hooks.callAll("pf2e.reroll", old, roll, resource, "new");
  const { context } = flags;
  Object.assign(context, { isReroll: true, outcome: graded(roll, context).outcome });
  context.options.push("check:reroll");
  await message.delete();
  const flavor = `${message.flavor.split(":")[0]}, rerolled: ${inWords(context.outcome)}`;
  await roll.toMessage({ speaker: message.speaker, flavor, flags: { [game.system.id]: flags } });
}

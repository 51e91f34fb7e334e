// After pf1's action-use/action-use.mjs and chat-attack.mjs: all dice of a full attack are rolled at once.
import { html } from "../../client/html.js";
import { isOlder } from "./shapes.js";

const totalOf = (rolls) => rolls.reduce((total, roll) => total + roll.total, 0);

/** Without a bonus it is Manyshot's second arrow, which has no attack roll. */
async function chatAttack(action, bonus, shared) {
  const { rollData } = shared;
  const attack = bonus === undefined ? null : await action.rollAttack(bonus, shared);
  const multiplier = action.ability.critMult ?? 1;
  const hasCritConfirm = !!attack?.isCrit && multiplier > 1;
  const critConfirm = hasCritConfirm ? await action.rollAttack(bonus, shared) : null;
  const rolls = await action.rollDamage(false);
  const critRolls = [];
  for (let again = 1; hasCritConfirm && again < multiplier; again++) critRolls.push(...(await action.rollDamage(true)));
  const damage = { rolls, total: Math.max(1, totalOf(rolls)) };
  return {
    attack,
    rollData,
    nonlethal: totalOf(rolls) < 1 || !!(rollData.action.nonlethal || action.item.system.properties?.nnl),
    hasCritConfirm,
    critConfirm,
    damage,
    critDamage: { rolls: critRolls, total: totalOf([...rolls, ...critRolls]) },
  };
}

const apply = (label, type, { total }) =>
  html`<p>
    ${label} ${total}
    <button type="button" data-action="applyDamage" data-type="${type}" data-value="${total}">Apply</button>
  </p>`;

const row = ({ attack, critConfirm, damage, critDamage }, index) =>
  html`<div class="chat-attack" data-index="${index}">
    <p>
      ${attack ? `Attack ${attack.total} (d20: ${attack.natural})` : "Manyshot"}${critConfirm ? `, confirmation ${critConfirm.total}` : ""}
    </p>
    ${apply("Damage", attack ? "normal" : "", damage)}
    ${critConfirm ? apply("Critical damage", "critical", critDamage) : ""}
  </div>`;

/** The message has no `rolls`: they are in its metadata. */
function chatData({ actor, item, action, token, shared }) {
  const attacks = shared.chatAttacks.map(({ attack, damage }) => ({ attack, damage: damage.rolls }));
  const metadata = JSON.parse(
    JSON.stringify({ rolls: { attacks }, targets: shared.targets.map(({ document }) => document.uuid) }),
  );
  const speaker = ChatMessage.getSpeaker({ actor, token });
  if (isOlder())
    return { speaker, "flags.pf1.metadata": { ...metadata, actor: actor.uuid, item: item.id, action: action._id } };
  return {
    speaker,
    type: "action",
    system: { ...metadata, actor: actor.uuid, item: { id: item.id }, action: { id: action._id } },
  };
}

export async function useAction(action, { full = false, manyshot = false, held } = {}) {
  const { item } = action;
  const shared = {
    targets: [...game.user.targets],
    attackBonus: [],
    chatAttacks: [],
    rollData: { action: { nonlethal: action.nonlethal } },
  };
  const use = { actor: item.actor, item, action, token: item.actor.token, shared };
  Hooks.callAll("pf1CreateActionUse", use);
  // The attack dialog's choice of grip comes after that hook.
  shared.rollData.action.held = held || action.held || item.system.held || "normal";
  // An action that heals makes no attack roll. Source: `generateChatAttacks`.
  const bonuses = action.actionType === "heal" ? [undefined] : action.getAttacks({ full }).map(({ bonus }) => bonus);
  if (manyshot) bonuses.splice(1, 0, undefined);
  for (const bonus of bonuses) shared.chatAttacks.push(await chatAttack(action, bonus, shared));
  if (Hooks.call("pf1PreActionUse", use) === false) return;

  shared.chatData = chatData(use);
  if (Hooks.call("pf1PreDisplayActionUse", use) === false) return;
  shared.chatData.content = String(
    html`<div class="pf1 chat-card">
      <h3>${item.name}</h3>
      ${shared.chatAttacks.map(row)}
    </div>`,
  );
  if (game.release.generation >= 14) ChatMessage.applyMode(shared.chatData, game.settings.get("core", "messageMode"));
  else ChatMessage.applyRollMode(shared.chatData, game.settings.get("core", "rollMode"));
  Hooks.callAll("pf1PostActionUse", use, await ChatMessage.implementation.create(shared.chatData));
}

/** One listener for the whole log. Damage goes to the selected tokens. */
export function onChatClick({ target }) {
  const button = target.closest('.chat-message [data-action="applyDamage"]');
  for (const { actor } of button ? canvas.tokens.controlled : []) void actor.applyDamage(Number(button.dataset.value));
}

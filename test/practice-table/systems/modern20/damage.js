// After Modern20's damage.mjs and rules/damage.mjs: hit points, and the states and saves that they bring.
import { html } from "../../client/html.js";
import { addButtons, post } from "./cards.js";
import { conditionsOf } from "./conditions.js";

const OWN_CHANGE = "modern20HitPoints";

const typeOf = ({ system }) => (system.derived?.creatureType ?? system.type.base).toLowerCase();
const current = ({ system }) => system.hp.value ?? system.hp.max;

async function setConditions(actor, { lost, stable = !lost && actor.statuses.has("stable") }) {
  const value = current(actor);
  const dead = value <= (["construct", "undead"].includes(typeOf(actor)) ? 0 : -10);
  const down = !dead && value < 0;
  const was = new Set(actor.statuses);
  const awake = down && stable && was.has("stable") && !was.has("unconscious");
  const wanted = {
    dead,
    dying: down && !stable,
    disabled: awake || (!dead && value === 0),
    stable: down && stable,
    unconscious: down && !awake,
  };
  for (const [id, active] of Object.entries(wanted)) {
    if (id === "unconscious" && !active && !was.has("dying") && !was.has("stable")) continue;
    if (was.has(id) !== active) await actor.toggleStatusEffect(id, { active, overlay: id === "dead" });
  }
}

async function setHitPoints(actor, hp, state) {
  await actor.update({ "system.hp": hp }, { [OWN_CHANGE]: true });
  await setConditions(actor, state);
}

function askForSave(actor, kind, dc, text) {
  const flags = { modern20: { save: { actor: actor.uuid, dc, kind } } };
  return ChatMessage.create({
    speaker: ChatMessage.getSpeaker({ actor }),
    content: String(html`<p>${text}</p>`),
    flags,
  });
}

/** A negative amount heals. Damage reduction is not modelled here. */
export async function applyToActor(actor, amount) {
  if (!actor.isOwner) return void ui.notifications.warn(`Only the GM or an owner can change ${actor.name}.`);
  const { hp, derived, massiveDamage } = actor.system;
  const absorbed = Math.max(0, Math.min(hp.temp ?? 0, amount));
  const value = Math.min(hp.max, current(actor) - amount + absorbed);
  await setHitPoints(actor, { value, ...(absorbed && { temp: hp.temp - absorbed }) }, { lost: amount > absorbed });
  if (value > 0 && amount > (derived?.massiveDamage ?? massiveDamage ?? Infinity))
    await askForSave(actor, "massive", 15, "Massive damage.");
}

export function bindDamageButtons(message, element) {
  const apply = (factor) => async () => {
    const tokens = game.user.targets.size ? game.user.targets : canvas.tokens.controlled;
    for (const { actor } of tokens) await applyToActor(actor, Math.trunc(factor * message.rolls[0].total));
  };
  addButtons(element, { Apply: apply(1), Half: apply(0.5), Heal: apply(-1) });
}

export function bindSaveButtons(element, { actor: uuid, dc, kind }) {
  const actor = fromUuidSync(uuid);
  if (!actor?.isOwner) return;
  async function save({ shiftKey, currentTarget: button }) {
    // As with "Ask before rolling" off, where Shift brings the dialog. Closing it cancels the roll.
    const dialog = { window: { title: "Fortitude save" }, ok: { label: "Roll" }, rejectClose: false };
    if (shiftKey && !(await foundry.applications.api.DialogV2.prompt(dialog))) return;
    const fort = actor.system.derived?.saves.fort ?? actor.system.saves.fort + conditionsOf(actor).fort;
    const passed = (await post(actor, "Fortitude save", `1d20 + ${fort}`)).total >= dc;
    const value = current(actor);
    if (kind === "dying")
      await setHitPoints(actor, { value: passed ? value : value - 1 }, { lost: !passed, stable: passed });
    else if (!passed) await setHitPoints(actor, { value: Math.min(value, -1) }, { lost: true });
    button.disabled = true;
  }
  addButtons(element, { [`Fortitude save (DC ${dc})`]: save });
}

export function registerHitPointHooks() {
  // Hit points that anyone else changes get their states from the client that changed them.
  const before = new Map();
  const foreign = (changes, options, userId) =>
    userId === game.user.id && !options[OWN_CHANGE] && changes.system?.hp?.value !== undefined;
  Hooks.on("preUpdateActor", (actor, ...update) => void (foreign(...update) && before.set(actor.uuid, current(actor))));
  Hooks.on("updateActor", (actor, ...update) => {
    if (foreign(...update)) void setConditions(actor, { lost: current(actor) < before.get(actor.uuid) });
  });
  Hooks.on("updateCombat", (combat, changes) => {
    const actor = combat.combatant?.actor;
    if (!game.user.isActiveGM || !("turn" in changes || "round" in changes) || !actor?.statuses.has("dying")) return;
    void askForSave(actor, "dying", 20, `${actor.name} is dying.`);
  });
}

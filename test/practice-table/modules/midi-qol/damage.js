// Each target's damage, worked out on the attacker's client. Source: `processDamageRoll`, `setupDamageDetails` and
// `createDamageDetail` in src/module/utils.ts, and `preCalculateDamageHandler_53` in Hooks.ts.
import { callAwaited, executeAsGm } from "./calls.js";
import { doReactions } from "./reactions.js";
import { configSettings, isV14 } from "./settings.js";

/** Rolls of one type with the same properties become one entry. */
export function damageDetail(rolls) {
  const entries = new Map();
  for (const { total, options } of rolls) {
    const properties = new Set(options.properties);
    const key = [options.type, ...[...properties].sort()].join();
    entries.set(key, { type: options.type, properties, value: (entries.get(key)?.value ?? 0) + total });
  }
  return [...entries.values()].map((entry) => ({ ...entry, value: Math.max(0, entry.value) }));
}

/** Uncanny Dodge halves each entry before resistances, and nothing is rounded until the total. */
export function beforeCalculation(_actor, damages, options) {
  if (options.midi?.uncannyDodge && options.ignore !== true) for (const damage of damages) damage.value /= 2;
}

/** What some calculated damage does to hit points as they stand. */
export function hpChange(detail, { value, temp }) {
  const amount = Math.floor(detail.reduce((total, entry) => total + (entry.type === "midi-none" ? 0 : entry.value), 0));
  const tempDamage = Math.min(temp ?? 0, amount);
  const hpDamage = Math.min(amount - tempDamage, value);
  return {
    amount,
    hpDamage,
    oldHP: value,
    newHP: value - hpDamage,
    oldTempHP: temp ?? 0,
    newTempHP: (temp ?? 0) - tempDamage,
  };
}

function calculate(workflow, token) {
  const { actor, document } = token;
  const buckets = { defaultDamage: workflow.damageDetail, otherDamage: [], bonusDamage: workflow.bonusDamageDetail };
  const tagged = Object.entries(buckets).map(([midiCategory, list]) =>
    list.map((entry) => ({ ...entry, midiCategory })),
  );
  const calls = (configSettings().singleDamageCalculation ? [tagged.flat()] : tagged).map((damages) => {
    const midi = {
      isHit: workflow.hitTargets.has(token),
      isCritical: workflow.isCritical,
      ...(isV14() && { itemCardUuid: workflow.itemCardUuid }),
      sourceActorUuid: workflow.actor.uuid,
      targetUuid: document.uuid,
      uncannyDodge: actor.flags["midi-qol"]?.["uncanny-dodge"],
    };
    const options = { invertHealing: true, multiplier: 1, midi };
    return { options, calculated: actor.calculateDamage(damages, options) || [] };
  });
  return {
    actorUuid: actor.uuid,
    critical: workflow.isCritical,
    wasHit: workflow.hitTargets.has(token),
    damageSelector: "combinedDamage",
    damageDetail: calls.flatMap(({ calculated }) => calculated),
    calcDamageOptions: calls[0].options,
  };
}

export async function processDamageRoll(workflow) {
  const entries = [...workflow.damageDetail, ...workflow.bonusDamageDetail];
  const byActor = new Map();
  for (const token of workflow.targets) {
    if (entries.some(({ value }) => value) && workflow.hitTargets.has(token)) await doReactions(token, "isDamaged");
    byActor.set(token.actor.uuid, calculate(workflow, token));
  }
  workflow.damageList = [];
  for (const token of workflow.targets) {
    const calculated = byActor.get(token.actor.uuid);
    const damageItem = { ...calculated, ...hpChange(calculated.damageDetail, token.actor.system.attributes.hp) };
    workflow.damageList.push(damageItem);
    await callAwaited("midi-qol.preTargetDamageApplication", token, { item: workflow.item, workflow, damageItem });
  }
  const damageList = JSON.parse(JSON.stringify(workflow.damageList));
  await executeAsGm("createReverseDamageCard", { damageList, autoApplyDamage: configSettings().autoApplyDamage });
}

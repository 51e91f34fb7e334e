// The adapter for dnd5e 5.x and 6.x.
import { update } from "../../foundry/documents.js";
import { t } from "../../foundry/text.js";
import { plainCheck, statFor } from "../generic/check.js";
import { givenValue } from "../given.js";
import { guardSaves } from "../saves.js";
import type { CheckRequest, GameSystem } from "../types.js";
import { rememberDamageType } from "./attack-damage.js";
import { reportAttacks } from "./attacks.js";
import { cures, reportCures, reportsUse } from "./care/cures.js";
import { afterDamage } from "./concentration.js";
import { warnings } from "./conflicts.js";
import { creature, hasCondition, immuneTo, legendaryResistance, setCondition, stat } from "./creatures.js";
import { damageFeatures } from "./features.js";
import { deal, hitPoints, preview, reportCare, reportDamage, setHitPoints } from "./hit-points.js";
import { penalty } from "./penalty.js";
import { actor5e, config5e } from "./shapes.js";
import { suppressDamage } from "./suppress.js";
import { grip, held, usualAttack, weapon } from "./weapons.js";

const CHECKS = {
  fort: ["rollSavingThrow", { ability: "con" }],
  reflex: ["rollSavingThrow", { ability: "dex" }],
  treatInjury: ["rollSkill", { skill: "med" }],
  strength: ["rollAbilityCheck", { ability: "str" }],
} as const;

async function check(actor: Actor.Implementation, request: CheckRequest): Promise<Roll | null> {
  const { kind, dc, bonus, interactive } = request;
  const roller = actor5e(actor);
  // dnd5e has no Wealth, and its vehicles no skills: the profile supplies those, and overrides any other.
  const lacking = kind === "wealth" || (kind === "treatInjury" && !roller.system.skills);
  if (lacking || givenValue(actor, statFor(kind))) return plainCheck({ stat }, actor, request);
  const [method, what] = CHECKS[kind];
  const config = { ...what, target: dc, rolls: [{ parts: bonus ? [String(bonus)] : [] }] };
  const rolls = await roller[method](config, { configure: interactive }, { create: false });
  return rolls?.[0] ?? null;
}

const dnd5e: GameSystem = {
  id: "dnd5e",
  marginChart: true,
  naturalSaves: false,
  effects: true,
  doublesDice: true,
  // Its attacks bring their target's AC, and wounds slow the speed on its sheet.
  fixedStats: ["hp", "maxHp", "defense", "speed"],
  listen(host) {
    reportAttacks(host);
    suppressDamage(host);
    reportCare(host);
    reportCures(host);
    reportDamage(host);
    guardSaves(host, t("dnd5e.concentrationSave"));
  },
  warnings,
  hitPoints,
  deadAt: () => null,
  stat,
  creature,
  immuneTo,
  weapon,
  usualAttack,
  cures,
  reportsUse,
  damageTypes: () =>
    Object.fromEntries(Object.entries(config5e().damageTypes).map(([id, type]) => [id, type?.label ?? id])),
  rememberDamageType,
  damageFeatures,
  legendaryResistance,
  preview,
  deal,
  setHitPoints,
  afterDamage,
  hasCondition,
  setCondition,
  penalty,
  grip,
  held,
  setHeld: (item, equipped) => update(item, { "system.equipped": equipped }),
  check,
};

export default dnd5e;

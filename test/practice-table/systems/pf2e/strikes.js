// An actor's Strikes, after pf2e's actor/helpers.ts, actor/character/document.ts and system/damage/damage.ts.
import { confirmed, rollCheck, sideOf } from "./check.js";
import { sluggify } from "./config.js";
import { OUTCOMES } from "./degree.js";
import { DamageRoll } from "./dice.js";
import { modifiersFor, rulesFor, stacked, totalOf } from "./modifiers.js";
import { attribute, plain, proficiency, rankIn } from "./statistics.js";
import { damageData } from "./weapon-damage.js";

/** Every character has it, and it is not among their items. */
const FIST = {
  _id: "xxPF2ExUNARMEDxx",
  name: "Unarmed Attack",
  type: "weapon",
  system: {
    category: "unarmed",
    group: "brawling",
    damage: { dice: 1, die: "d4", damageType: "bludgeoning" },
    traits: { value: ["agile", "finesse", "nonlethal", "unarmed"] },
    equipped: { carryType: "held", handsHeld: 0 },
    usage: { value: "worngloves" },
  },
};

function ownModifiers(actor, item) {
  if (item.type === "melee") return [plain("Base", item.system.bonus.value)];
  const { str, dex } = actor.system.abilities;
  const nimble = item.isRanged || (item.traits.has("finesse") && dex.mod > str.mod);
  const rank = rankIn(actor, "attacks", item.system.category);
  return [
    attribute(actor, nimble ? "dex" : "str"),
    proficiency(actor, rank),
    plain("Potency", item.system.runes?.potency ?? 0, "item"),
  ];
}

const targetOf = (params) => (params.target ?? game.user.targets.first())?.document ?? null;

const optionsFor = (item, target) =>
  new Set([
    ...item.actor.getSelfRollOptions(),
    ...item.getRollOptions("item"),
    ...(target?.actor.getSelfRollOptions("target") ?? []),
  ]);

async function rollDamage(item, outcome, params = {}) {
  if (!(await confirmed(`Damage: ${item.name}`, "showDamageDialogs", params))) return null;
  const target = targetOf(params);
  const options = optionsFor(item, target);
  const damage = damageData(item, options);
  const data = { damage: { damage }, bypass: damage.bypass, degreeOfSuccess: OUTCOMES.indexOf(outcome) };
  const roll = await new DamageRoll(damage.formula[outcome], {}, data).evaluate();
  const context = { type: "damage-roll", sourceType: "attack", target: sideOf(target), options: [...options], outcome };
  const flags = { [game.system.id]: { context, origin: { uuid: item.uuid, type: item.type } } };
  const speaker = ChatMessage.getSpeaker({ actor: item.actor });
  if (params.createMessage ?? true) await roll.toMessage({ speaker, flavor: `Damage: ${item.name}`, flags });
  Hooks.callAll("pf2e.damageRoll", roll);
  return roll;
}

/** The steps of each AdjustDegreeOfSuccess, by outcome. Only those of one degree are modelled. */
function adjustmentsFor(actor, domains, options) {
  const steps = { "one-degree-better": 1, "one-degree-worse": -1 };
  const entries = rulesFor(actor, "AdjustDegreeOfSuccess", domains, options).flatMap((rule) =>
    Object.entries(rule.adjustment),
  );
  return Object.fromEntries(entries.map(([outcome, change]) => [outcome, { amount: steps[change] }]));
}

function strikeWith(actor, item) {
  const [slug, range] = [item.slug ?? sluggify(item.name), item.isMelee ? "melee" : "ranged"];
  const domains = [`${item.id}-attack`, `${range}-attack-roll`, "strike-attack-roll", "attack-roll", "attack", "all"];
  const modifiersWith = (options) => [...ownModifiers(actor, item), ...modifiersFor(actor, domains, options)];
  const variant = (mapIncreases) => ({
    roll(params = {}) {
      const target = targetOf(params);
      const options = optionsFor(item, target);
      const again = plain("Multiple attack penalty", mapIncreases * (item.traits.has("agile") ? -4 : -5) || 0);
      return rollCheck([...modifiersWith(options), again], {
        ...{ type: "attack-roll", action: "strike", title: `Strike with ${item.name}`, event: params.event },
        ...{
          actor,
          item,
          target,
          domains,
          options,
          mapIncreases,
          damaging: item.type === "weapon" || Object.keys(item.system.damageRolls).length > 0,
        },
        identifier: `${item.id}.${slug}.${range}`,
        dc: target && { slug: "armor", value: target.actor.armorClass.value },
        dosAdjustments: adjustmentsFor(actor, domains, options),
      });
    },
  });
  return {
    type: "strike",
    slug,
    item,
    totalModifier: totalOf(stacked(modifiersWith())),
    variants: [0, 1, 2].map(variant),
    damage: (params) => rollDamage(item, "success", params),
    critical: (params) => rollDamage(item, "criticalSuccess", params),
  };
}

export function strikesOf(actor) {
  if (actor.type === "npc") return actor.itemTypes.melee.map((item) => strikeWith(actor, item));
  const weapons = actor.itemTypes.weapon.filter(
    ({ system }) => system.damage && !system.traits?.otherTags?.includes("handwraps-of-mighty-blows"),
  );
  return [...weapons, new Item.implementation(FIST, { parent: actor })].map((item) => strikeWith(actor, item));
}

// A creature's numbers, after pf2e's actor/character/document.ts, actor/npc/document.ts and system/statistic/.
import { rollCheck } from "./check.js";
import { capitalized, SAVES, SKILLS } from "./config.js";
import { Modifier, modifiersFor, stacked, totalOf } from "./modifiers.js";

const ATTRIBUTES = ["str", "dex", "con", "int", "wis", "cha"];

export const plain = (label, modifier, type) => new Modifier({ label, modifier, type });
export const attribute = (actor, id) => plain(id, actor.system.abilities[id].mod, "ability");
export const proficiency = (actor, rank) => plain("Proficiency", rank ? actor.level + 2 * rank : 0, "proficiency");
const partOf = (actor, type) => actor.itemTypes[type][0]?.system;

/** The rank that the class gives, or that a feature raises it to. */
export function rankIn(actor, group, id) {
  const raised = actor.itemTypes.feat.map(({ system }) => system.subfeatures?.proficiencies?.[id]?.rank ?? 0);
  const own = (group === "savingThrows" ? actor.system.saves : actor.system.proficiencies?.[group])?.[id]?.rank ?? 0;
  return Math.max(partOf(actor, "class")?.[group]?.[id] ?? 0, own, ...raised);
}

/** A character's modifiers come from its boosts and flaws, unless they were typed in. From +4 a boost is half a step. */
function builtAttributes(actor) {
  const mods = Object.fromEntries(ATTRIBUTES.map((id) => [id, 0]));
  const picked = (slots = {}) =>
    Object.values(slots).flatMap(({ selected, value }) => selected ?? (value.length === 1 ? value : []));
  const [ancestry, key] = [partOf(actor, "ancestry"), partOf(actor, "class")?.keyAbility];
  for (const id of ancestry?.alternateAncestryBoosts ? [] : picked(ancestry?.flaws)) mods[id]--;
  const levels = Object.entries(actor.system.build?.attributes.boosts ?? {}).filter(([level]) => level <= actor.level);
  const boosts = [
    ancestry?.alternateAncestryBoosts ?? picked(ancestry?.boosts),
    picked(partOf(actor, "background")?.boosts),
    picked(key && [key]),
    ...levels.map(([, list]) => list),
  ];
  for (const id of boosts.flat()) mods[id] += mods[id] >= 4 ? 0.5 : 1;
  return Object.fromEntries(ATTRIBUTES.map((id) => [id, { mod: Math.floor(mods[id]) }]));
}

function statistic(actor, slug, { id, rank, base, kind }) {
  const domains = [slug, `${id}-based`, kind, "all"];
  const own = base === undefined ? [attribute(actor, id), proficiency(actor, rank)] : [plain("Base", base)];
  const modifiers = [...own, ...modifiersFor(actor, domains)];
  return {
    slug,
    rank,
    mod: totalOf(stacked(modifiers)),
    roll: ({ modifiers: more = [], ...context } = {}) =>
      rollCheck([...modifiers, ...more], { ...context, actor, type: kind, title: capitalized(slug), domains }),
  };
}

function armorClass(actor) {
  const armor = actor.wornArmor?.system;
  const own =
    actor.type === "npc"
      ? [plain("Base", actor._source.system.attributes?.ac?.value ?? 10)]
      : [
          plain("Base", 10),
          plain("dex", Math.min(actor.system.abilities.dex.mod, armor?.dexCap ?? Infinity), "ability"),
          proficiency(actor, rankIn(actor, "defenses", armor?.category ?? "unarmored")),
          plain("Armour", (armor?.acBonus ?? 0) + (armor?.runes?.potency ?? 0), "item"),
        ];
  return { value: totalOf(stacked([...own, ...modifiersFor(actor, ["ac", "all"])])) };
}

/** No speed is shown under 5 feet. A stored NPC keeps them under `attributes.speed`. */
function speeds(actor) {
  const stored = actor._source.system.attributes?.speed;
  const land = actor.type === "npc" ? (stored?.value ?? 25) : (partOf(actor, "ancestry")?.speed ?? 25);
  const entries = [{ type: "land", value: land }, ...(stored?.otherSpeeds ?? [])].map(({ type, value: base }) => {
    const modifiers = stacked(modifiersFor(actor, ["all-speeds", "speed", `${type}-speed`])).filter(
      (one) => one.enabled,
    );
    return [type, { type, base, modifiers, value: base && Math.max(5, base + totalOf(modifiers)) }];
  });
  return { burrow: null, climb: null, fly: null, swim: null, ...Object.fromEntries(entries) };
}

export function prepareStatistics(actor) {
  const { system } = actor;
  const npc = actor.type === "npc";
  system.abilities = { ...builtAttributes(actor), ...system.abilities };
  const { hp } = system.attributes;
  const built = partOf(actor, "class");
  if (!npc && built)
    hp.max = (partOf(actor, "ancestry")?.hp ?? 0) + (built.hp + system.abilities.con.mod) * actor.level;
  if (!npc) hp.max += totalOf(stacked(modifiersFor(actor, ["hp"])));
  hp.value = Math.min(hp.value, hp.max);

  const saves = Object.entries(SAVES).map(([slug, id]) => {
    const numbers = npc
      ? { rank: null, base: system.saves?.[slug]?.value ?? 0 }
      : { rank: rankIn(actor, "savingThrows", slug) };
    return [slug, statistic(actor, slug, { id, kind: "saving-throw", ...numbers })];
  });
  const skills = Object.entries(SKILLS).map(([slug, id]) => {
    const { rank = 0, base } = system.skills?.[slug] ?? {};
    return [slug, statistic(actor, slug, { id, kind: "skill-check", base, rank: npc ? null : rank })];
  });
  Object.assign(actor, {
    saves: Object.fromEntries(saves),
    skills: Object.fromEntries(skills),
    armorClass: armorClass(actor),
  });
  system.movement = { speeds: speeds(actor) };
  delete system.attributes.speed;
}

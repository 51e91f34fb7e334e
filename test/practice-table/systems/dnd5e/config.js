// The few of dnd5e's tables that the practice system needs. Source: module/config.mjs.

/** From 6.0, rolls have message types of their own, speeds are under `speeds` and bonuses under `rolls`. */
export const isV6 = () => Number.parseInt(game.system.version) >= 6;

/** Speeds are numbers up to 5.1, and formulas after it. */
export const hasNumericSpeeds = () => /^5\.[01]\./.test(game.system.version);

export const capitalize = (word) => word.charAt(0).toUpperCase() + word.slice(1);

const labelled = (ids, more = {}) => Object.fromEntries(ids.map((id) => [id, { label: capitalize(id), ...more }]));

export const DND5E = {
  abilities: labelled(["str", "dex", "con", "int", "wis", "cha"]),
  damageTypes: {
    ...labelled(["bludgeoning", "piercing", "slashing"], { isPhysical: true }),
    ...labelled(["acid", "cold", "fire", "force", "lightning", "necrotic", "poison", "psychic", "radiant", "thunder"]),
  },
  healingTypes: labelled(["healing", "temphp"]),
  itemProperties: labelled(["ada", "mgc", "sil"], { isPhysical: true }),
  movementUnits: { ft: { conversion: 1 }, m: { conversion: 10 / 3 } },
  weaponTypeMap: { simpleM: "melee", simpleR: "ranged", martialM: "melee", martialR: "ranged", siege: "ranged" },
  weaponProficienciesMap: { simpleM: "sim", simpleR: "sim", martialM: "mar", martialR: "mar" },
  actorSizes: { tiny: { token: 0.5 }, sm: {}, med: {}, lg: { token: 2 }, huge: { token: 3 }, grg: { token: 4 } },
  dieSteps: [4, 6, 8, 10, 12, 20, 100],
};

export const SPEEDS = ["walk", "burrow", "climb", "fly", "swim"];

/** Melee and ranged attacks with weapons and spells. */
export const ATTACK_KINDS = ["mwak", "rwak", "msak", "rsak"];

const status = (id, icon, more = {}) => ({
  id,
  _id: `dnd5e${id}`.padEnd(16, "0").slice(0, 16),
  name: capitalize(id),
  img: `icons/svg/${icon}.svg`,
  ...more,
});

export const STATUSES = [
  status("dead", "skull"),
  status("bleeding", "blood"),
  status("blinded", "blind"),
  status("concentrating", "aura"),
  status("coverTotal", "shield", { name: "Total cover" }),
  status("incapacitated", "daze"),
  status("paralyzed", "paralysis", { statuses: ["incapacitated"] }),
  status("prone", "falling"),
  status("stable", "heal"),
  status("unconscious", "unconscious", { statuses: ["incapacitated"], riders: ["prone"] }),
];

/** The number that a formula without dice gives, and 0 for any other. Source: `simplifyBonus` in module/utils.mjs. */
export function simplifyBonus(bonus, data = {}) {
  if (!bonus) return 0;
  const roll = new Roll(String(bonus), data);
  return roll.isDeterministic ? roll.evaluateSync().total : 0;
}

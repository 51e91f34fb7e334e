// How 6.x reads what 5.x stored. Source: `_migrateArmorClass` in module/data/actor/templates/attributes.mjs,
// module/data/shared/movement-field.mjs, and `SHIM_FIELDS` in module/documents/active-effect.mjs.
import { ATTACK_KINDS, isV6, SPEEDS } from "./config.js";

const { getProperty, setProperty } = foundry.utils;

/** Paths under an actor's `system`, from old to new. */
const MOVED_BONUSES = Object.fromEntries([
  ...ATTACK_KINDS.flatMap((kind) =>
    ["attack", "damage"].map((roll) => [`bonuses.${kind}.${roll}`, `rolls.${roll}.${kind}.bonus`]),
  ),
  ...["check", "save", "skill"].map((roll) => [`bonuses.abilities.${roll}`, `rolls.ability.${roll}.bonus`]),
]);

const MOVED = {
  ...MOVED_BONUSES,
  ...Object.fromEntries(SPEEDS.map((kind) => [`attributes.movement.${kind}`, `attributes.movement.speeds.${kind}`])),
};

/** Where 6.x keeps what an effect's key named in 5.x. */
export const movedKey = (key) => key.replace(/(?<=^system\.).*/, (path) => MOVED[path] ?? path);

export function migrateMovement(movement) {
  if (!movement || !isV6()) return;
  movement.speeds ??= {};
  for (const kind of SPEEDS.filter((each) => each in movement)) {
    movement.speeds[kind] ??= movement[kind];
    delete movement[kind];
  }
}

function migrateArmorClass(ac) {
  if (!ac?.calc) return;
  if (ac.calc === "custom") ac.formulas = [{ formula: ac.formula }];
  else if (ac.calc === "flat") ac.override = ac.flat;
  else if (ac.calc === "natural") ac.calcs = ["natural"];
  else if (ac.calc !== "default") ac.calcs = ["unarmored", "armored", ac.calc];
  delete ac.calc;
  delete ac.formula;
}

/** Changes an actor's stored `system` in place, on this client alone. */
export function migrateActor(system) {
  if (!isV6()) return;
  migrateMovement(system.attributes?.movement);
  migrateArmorClass(system.attributes?.ac);
  for (const [from, to] of Object.entries(MOVED_BONUSES)) {
    const bonus = getProperty(system, from);
    if (bonus && getProperty(system, to) === undefined) setProperty(system, to, bonus);
  }
  if (system.bonuses) for (const key of [...ATTACK_KINDS, "abilities"]) delete system.bonuses[key];
}

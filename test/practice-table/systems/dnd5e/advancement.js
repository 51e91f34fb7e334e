// What class levels give. Source: module/documents/advancement/{hit-points,scale-value}.mjs and `scaleValues` in
// module/documents/item.mjs.

export const classesOf = (actor) => actor?.items.filter((item) => item.type === "class") ?? [];

/** Older items keep a list, and newer ones an object by id. */
const advancementOf = (item, type) => Object.values(item.system.advancement ?? {}).filter((each) => each.type === type);

/** The hit points of all class levels, each of which gives at least 1. */
export function classHitPoints(actor, modifier) {
  const levels = classesOf(actor).flatMap((item) => {
    const faces = Number((item.system.hd?.denomination ?? item.system.hitDice ?? "d6").slice(1));
    const taken = Object.values(advancementOf(item, "HitPoints")[0]?.value ?? {});
    return taken.map((value) => ({ max: faces, avg: faces / 2 + 1 })[value] ?? value);
  });
  return levels.reduce((total, points) => total + Math.max(points + modifier, 1), 0);
}

function levelOf(item) {
  if (item.type === "class") return item.system.levels;
  if (item.type !== "subclass") return item.actor.system.details.level;
  return classesOf(item.actor).find(({ identifier }) => identifier === item.system.classIdentifier)?.system.levels ?? 0;
}

/** A step of a scale, which a formula can name whole or by its fields. */
function scaleValue(step) {
  const die = step.faces && `d${step.faces}${(step.modifiers ?? []).join("")}`;
  return { ...step, die, toString: () => (die ? `${step.number ?? ""}${die}` : String(step.value)) };
}

export const slugOf = (name) =>
  name
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^-|-$/g, "");

/** What `@scale` holds: for each item that has scales, their values at its level. */
export function scaleValues(actor) {
  const scale = {};
  for (const item of actor.items) {
    for (const { configuration, title = "" } of advancementOf(item, "ScaleValue")) {
      const [, step] = Object.entries(configuration.scale).findLast(([level]) => level <= levelOf(item)) ?? [];
      (scale[item.identifier] ??= {})[configuration.identifier || slugOf(title)] = step ? scaleValue(step) : null;
    }
  }
  return scale;
}

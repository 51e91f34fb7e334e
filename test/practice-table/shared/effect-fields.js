// The two shapes of an ActiveEffect. Source: common/documents/active-effect.d.mts in the v13 and v14 typings.
import * as f from "./fields.js";

/** v14's change types, in the order of v13's numeric modes. */
export const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override", "subtract"];

const TIME_UNITS = ["years", "months", "days", "hours", "minutes", "seconds", "rounds", "turns"];

function v13Fields() {
  const change = f.shape({
    key: f.text(),
    value: (value) => String(value ?? ""),
    mode: f.oneOf([0, 1, 2, 3, 4, 5], 2),
    priority: f.number(null),
  });
  const counts = ["seconds", "rounds", "turns", "startTime", "startRound", "startTurn"];
  const duration = f.shape({ ...Object.fromEntries(counts.map((key) => [key, f.number(null)])), combat: f.id });
  return { changes: f.list(change), duration, origin: f.text(null) };
}

function v14Fields() {
  const change = f.shape({
    key: f.text(),
    value: f.anything,
    // A system can add types of its own, as dnd5e 6 does for its rules.
    type: f.oneOf([...CHANGE_TYPES, "dnd5e.bonus"], "add"),
    phase: f.oneOf(["initial", "final"], "initial"),
    priority: f.number(null),
  });
  const count = f.number(null);
  const isUuid = (value) => /^(Compendium\.[^.]+\.[^.]+\.)?([A-Z]\w+\.[a-zA-Z0-9]{16}(\.|$))+$/.test(value);
  return {
    system: f.shape({ changes: f.list(change) }, { open: true }),
    duration: f.shape({
      value: count,
      units: f.oneOf(TIME_UNITS, "seconds"),
      expiry: f.text(null),
      expired: f.boolean(),
    }),
    start: f.nullable(
      f.shape({ time: count, round: count, turn: count, combat: f.id, combatant: f.id, initiative: count }),
    ),
    showIcon: f.oneOf([0, 1, 2], 1),
    origin: f.field("a UUID", isUuid, null),
    folder: f.id,
  };
}

export function effectFields(generation) {
  return {
    name: f.name,
    img: f.image(null),
    description: f.text(),
    disabled: f.boolean(),
    transfer: f.boolean(true),
    tint: f.text("#ffffff"),
    statuses: f.list(f.name),
    sort: f.integer(0),
    ...(generation >= 14 ? v14Fields() : v13Fields()),
  };
}

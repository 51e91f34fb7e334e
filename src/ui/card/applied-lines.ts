// A card's lines beyond the computed outcome: what was actually applied, and who amended the hit.
import { sum } from "../../rules/dice.js";
import type { Shot } from "../../rules/hits/attack.js";
import type { Receipt } from "../../rules/hits/consequence.js";
import type { Line } from "../../rules/lines.js";
import { type HitContext, userName } from "./context.js";

/** What the hit's current revision has applied to its target. */
export function receiptOf({ hit, outcome }: HitContext): Receipt | undefined {
  if (outcome.withheld) return undefined;
  return hit.receipts.find(({ actor, revision }) => actor === hit.target?.actor && revision === hit.revision);
}

/** The damage before resistances, apart from any share of hit points. */
export const rawPoints = ({ outcome }: HitContext): number => sum(outcome.damage.map(({ points }) => points));

/** Whether the game system may be offering a critical's damage for this shot. */
const mayBeSystemCritical = (shot: Shot): boolean =>
  shot.kind === "rollHigh" && (shot.critical || shot.confirmation !== null);

/** What happened: the outcome's lines, and what the receipt adds to them. */
export function outcomeLines(context: HitContext): Line[] {
  const { card, hit, outcome } = context;
  if (outcome.withheld === "undone") return [];
  const receipt = receiptOf(context);
  const after = (key: string, data: Line["data"] = {}): Line => ({ key: `card.after.${key}`, data });
  // A wound level such as "scratch" would be confusing for a victim who is down.
  const shown = outcome.lines.filter(({ key }) => !(receipt?.down && key === "outcome.level"));
  const lines = shown.map((line) => {
    const items = receipt?.dropped.filter(({ side }) => line.key === `outcome.drops.${side}`).map(({ name }) => name);
    return items?.length ? { ...line, ...after("dropped", { items }) } : line;
  });
  const points = rawPoints(context);
  if (receipt && !outcome.share && receipt.points !== points) {
    lines.unshift(after(receipt.points < points ? "resisted" : "vulnerable", { points }));
  }
  if (receipt?.moved?.blocked && outcome.result !== "rep")
    lines.push(after(receipt.moved.byToken ? "bumped" : "blocked"));
  if (outcome.damageOwner !== "ours" && outcome.result === "hit") {
    lines.push(after(mayBeSystemCritical(hit.shot) ? outcome.damageOwner : "system"));
  }
  if (card.attacker.weaponStuck) lines.push(after("weaponStuck"));
  return lines;
}

const REACTIONS = ["ac", "total", "needed"];

/** What has changed since the roll, and who changed it. */
export function reactionLines({ hit: { answers }, outcome, target }: HitContext): Line[] {
  const line = (key: string, by: string, data: Line["data"] = {}): Line => ({
    key: `card.reaction.${key}`,
    data: { user: userName(by), ...data },
  });
  const values = Object.entries(answers.values)
    .filter(([key]) => REACTIONS.includes(key))
    .map(([key, { value, by }]): Line => ({
      ...line(key, by, { value }),
      ...(key === "ac" && { secret: "owner", instead: line("acHidden", by) }),
    }));
  return [
    ...values,
    ...(answers.extra ?? []).map(({ formula, by }) => line("extra", by, { formula })),
    ...(answers.halved ? [line("halved", answers.halved.by)] : []),
    ...(answers.undone ? [line("undone", answers.undone.by)] : []),
    ...(target.gone && outcome.result !== "miss" ? [{ key: "card.reaction.gone" }] : []),
  ];
}

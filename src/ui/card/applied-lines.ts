// A card's lines beyond the computed outcome: what was actually applied, and notes on the card itself.
import { penaltyLines, unreadyLine } from "../../rules/hands/words.js";
import { type Shot, totalOf } from "../../rules/hits/attack.js";
import type { Card } from "../../rules/hits/card.js";
import type { Receipt } from "../../rules/hits/consequence.js";
import type { Line } from "../../rules/lines.js";
import type { HitContext } from "./context.js";

/** What the hit's current revision has applied to its target. */
export function receiptOf({ hit, outcome }: HitContext): Receipt | undefined {
  if (outcome.withheld) return undefined;
  return hit.receipts.find(({ actor, revision }) => actor === hit.target?.actor && revision === hit.revision);
}

/** The damage before resistances, apart from any share of hit points. */
export const rawPoints = ({ outcome }: HitContext): number => totalOf(outcome.damage);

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
  if (outcome.damageOwner !== "ours" && outcome.result === "hit" && !outcome.withheld) {
    // The game system knows nothing of a critical that its dice did not make.
    const declared = outcome.systemCritical && (hit.answers.critical ?? hit.target?.helpless);
    lines.push(after(declared ? "systemCritical" : mayBeSystemCritical(hit.shot) ? outcome.damageOwner : "system"));
  }
  if (card.attacker.weaponStuck && !card.hindrance?.unready) lines.push(after("weaponStuck"));
  return lines;
}

/** What hindered the whole attack, whether it hit or missed. */
export const hindranceLines = ({ hindrance, weapon }: Card): Line[] => [
  ...(hindrance?.unready ? [unreadyLine(hindrance.unready, weapon.name, "was")] : []),
  ...penaltyLines(hindrance),
];

/** What a reader should know about the card itself: that its d20 was never rolled, or that its target is gone. */
export function noteLines({ hit: { shot }, outcome, target }: HitContext): Line[] {
  return [
    ...("natural" in shot && shot.unrolled ? [{ key: "card.note.unrolled", data: { natural: shot.natural } }] : []),
    ...(target.gone && outcome.result !== "miss" ? [{ key: "card.note.gone" }] : []),
  ];
}

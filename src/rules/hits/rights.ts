// Who may change a card, and when a player must ask the GM first.
import { changesChart, withType } from "../weapon/damage-types.js";
import { type Amendment, type Change, isReaction } from "./amendment.js";
import type { Hit, PlayerRequest, Topic } from "./card.js";
import { wouldReroll } from "./extra-damage.js";
import type { Outcome } from "./outcome.js";

/** Whether a user is a GM, an owner of the hit's attacker, or an owner of its target. */
export interface UserRoles {
  gm: boolean;
  attacker: boolean;
  target: boolean;
}

/** Whether an amendment is one that this user can make or ask for at all. */
export function mayAmend(amendment: Amendment, outcome: Outcome, roles: UserRoles): boolean {
  if (roles.gm) return true;
  if (outcome.withheld === "undone") return false;
  const involved = roles.attacker || roles.target;
  switch (amendment.kind) {
    case "choose": {
      const choice = outcome.choices.find(({ key }) => key === amendment.key);
      return !!choice && !choice.answer && roles[choice.who];
    }
    case "value":
      return involved && isReaction(amendment.key) && !outcome.missing.some(({ key }) => key === amendment.key);
    case "halve":
      return involved;
    case "extra":
    case "clearExtra":
    case "damageType":
    case "mastery":
      return roles.attacker;
    case "critical":
    case "resist":
    case "overrule":
    case "location":
    case "row":
    case "target":
    case "body":
    case "undo":
    case "verdict":
      return false;
  }
}

/** Which of the players' adjustments an amendment is; null for an answer to the card or a GM's correction. */
export function topicOf(amendment: Amendment): Topic | null {
  if (amendment.kind === "value") return isReaction(amendment.key) ? amendment.key : null;
  const { kind } = amendment;
  return (["halve", "extra", "clearExtra", "damageType", "mastery"] as const).find((topic) => topic === kind) ?? null;
}

/** Whether the GM has had the last word on an adjustment, so that a player cannot even ask for it. */
export const isRuledOut = ({ rulings = [] }: Hit, amendment: Amendment): boolean =>
  rulings.some(({ topic, final }) => final && topic === topicOf(amendment));

/** What the record of a hit cannot tell. */
export interface Circumstances {
  fresh: boolean;
  /** Whether the GM has confirmed the target's death other than on this card. */
  deathConfirmed: boolean;
}

/** Why a player's change must wait for the GM; null if it applies at once. */
export function whyAsk(
  hit: Hit,
  outcome: Outcome,
  change: Change,
  { fresh, deathConfirmed }: Circumstances,
): PlayerRequest["why"] | null {
  const topic = topicOf(change);
  const takesOffer =
    change.kind === "choose" && outcome.choices.some(({ key, optional }) => optional && key === change.key);
  if (!topic && !takesOffer) return null;
  const killed = outcome.choices.some(({ who, answer }) => who === "gm" && answer?.option === "kill");
  if (killed || deathConfirmed) return "death";
  if (!fresh) return "late";
  if (!topic) return null;
  // Lowering the total comes to the same as raising the AC, so a ruling on one number covers the others.
  const rulings = hit.rulings ?? [];
  if (
    rulings.some((ruling) => ruling.topic === topic || (ruling.final && isReaction(ruling.topic) && isReaction(topic)))
  )
    return "ruling";
  // Otherwise a player could look at two charts' results, and keep the better.
  if (change.kind === "damageType" && outcome.result === "critical")
    return changesChart(hit.shot, withType(hit.shot, change.choice, change.type)) ? "chart" : null;
  return change.kind === "extra" && wouldReroll(hit, change.formula) ? "dice" : null;
}

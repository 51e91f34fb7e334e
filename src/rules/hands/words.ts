// A hindrance in words, for the card, the Attack dialog and the roller's warning.
import type { Line } from "../lines.js";
import type { Hindrance, Unready } from "./hindrance.js";

/** One line for each penalty. */
export function penaltyLines({ hand, eye }: Hindrance = {}): Line[] {
  const lines: Line[] = [
    ...(hand ? [{ key: `hands.penalty.${hand.side}`, data: { points: hand.points } }] : []),
    ...(eye ? [{ key: "hands.penalty.eye", data: { points: eye } }] : []),
  ];
  return lines.map((line) => ({ ...line, provenance: "supplied" }));
}

/** Why a weapon is not at hand. A card keeps saying so after that has changed, and so takes the past tense. */
export function unreadyLine(unready: Unready, weapon: string, tense: "is" | "was"): Line {
  const provenance = "supplied";
  switch (unready.why) {
    case "dropped":
      return { key: `hands.${tense}.dropped`, data: { weapon }, provenance };
    case "stuck": {
      const { victim } = unready;
      return { key: `hands.${tense}.${victim ? "stuckIn" : "stuck"}`, data: { weapon, victim }, provenance };
    }
    case "noHand":
      return { key: `hands.${tense}.noHand.${unready.side}`, data: { weapon }, provenance };
  }
}

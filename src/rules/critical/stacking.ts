// The effects that build on an earlier one of their kind in the same hit.
import type { Formula } from "../charts/types.js";
import { inflict, offer } from "../hits/conditions.js";
import { HOUR, span } from "../wounds/describe.js";
import { takeBack } from "./repeats.js";
import { addHarm, addLine, rollFor, type Step, type Strike, UNPLACED } from "./strike.js";

/** The cap on stacked multipliers, since each multiple may need a damage roll of its own. */
const MAX_TIMES = 100;

export function multiply(strike: Strike, { provenance }: Step, times: number): void {
  const { resolver, legacy } = strike;
  const product = strike.times * times;
  strike.times = Math.min(MAX_TIMES, product);
  resolver.addWorking({ key: "working.multiplied", data: { times }, provenance });
  if (product > MAX_TIMES && !legacy)
    resolver.addWorking({ key: "working.multipliedCapped", data: { times: MAX_TIMES } });
}

/** Pushes add up to one move, which the attacker is asked once to follow. */
export function push(strike: Strike, step: Step, formula: Formula, follow: boolean): void {
  const { resolver, target, legacy } = strike;
  const earlier = takeBack(strike, "push", "pushed");
  const before = earlier?.kind === "push" && earlier.feet !== "square" ? earlier.feet : 0;
  const feet = before + rollFor(strike, step, "push", formula);
  addLine(strike, step, "pushed", { feet });
  resolver.addConsequence("target", { kind: "push", key: "push", feet });
  if (!follow || resolver.card.weapon.missile || !resolver.card.attacker.token) return;
  if (!legacy && resolver.outcome.choices.some(({ key }) => key === "follow")) return;
  const moved = resolver.hit.receipts.find(({ actor }) => actor === target.actor)?.moved;
  if (moved === null || (moved && moved.from.x === moved.to.x && moved.from.y === moved.to.y)) return;
  const answer = offer(resolver, "follow", "attacker", ["follow", "stay"]);
  if (answer === "follow") resolver.addConsequence("attacker", { kind: "follow", key: "follow" });
  strike.letGo = answer === "stay";
}

/** Of two knockouts, the longer counts. */
export function knockOut(strike: Strike, step: Step, formula: Formula): void {
  const { resolver, target, legacy, played } = strike;
  if (!legacy && played.has("knockOut") && target.immuneToConditions?.includes("unconscious")) return;
  const earlier = takeBack(strike, "unconscious", "knockedOut");
  const before = earlier?.kind === "condition" ? (earlier.seconds ?? 0) / HOUR : 0;
  const hours = Math.max(before, rollFor(strike, step, "knockOut", formula));
  const line = { key: "outcome.knockedOut", data: { time: span(hours, "hours") }, provenance: step.provenance };
  inflict(resolver, target, "unconscious", line, hours * HOUR);
}

/** Of two windings, the longer counts. */
export function wind(strike: Strike, step: Step, formula: Formula): void {
  const { roundSeconds } = strike.resolver.card.options;
  const earlier = takeBack(strike, "winded", "winded");
  const before = earlier?.kind === "harm" && earlier.harm.kind === "winded" ? earlier.harm.until / roundSeconds : 0;
  const rounds = Math.max(Math.round(before), rollFor(strike, step, "winded", formula));
  addHarm(strike, "winded", { kind: "winded", ...UNPLACED, from: 0, until: rounds * roundSeconds });
  addLine(strike, step, "winded", { time: span(rounds, "rounds") });
}

/** Each Flaw is a harm of its own. The first keeps one key, so that its name outlasts a change of row. */
export function addFlaw(strike: Strike, step: Step, preventable: boolean): void {
  const key = strike.played.has("flaw") && !strike.legacy ? step.key : "flaw";
  addHarm(strike, key, { kind: "flaw", ...UNPLACED, name: "", preventable });
  addLine(strike, step, preventable ? "flawPreventable" : "flaw");
}

// The effects that take or break a part of the body.
import { lossLine } from "../bodies/speeds.js";
import { inflict } from "../hits/conditions.js";
import { fingerNames, limbName, SURGERY_DC } from "../wounds/body.js";
import { type Finger, FINGERS, type Limb } from "../wounds/harm.js";
import { notePicked, takeBack, unpicked } from "./repeats.js";
import { addHarm, addLine, askSave, pickSome, rollFor, type Step, type Strike, UNPLACED } from "./strike.js";

const EYES = ["left", "right"] as const;

/** Whether the hit struck an arm that has not let go yet. */
export const canDrop = ({ wound, resolver }: Strike): boolean =>
  wound.limb?.role === "arm" && !resolver.outcome.consequences.target.some(({ kind }) => kind === "drop");

/** The struck arm lets go of what it holds. */
export function dropHeld(strike: Strike, step: Step): void {
  const { limb } = strike.wound;
  if (!limb || !canDrop(strike)) return;
  addLine(strike, step, `drops.${limb.side}`);
  strike.resolver.addConsequence("target", { kind: "drop", key: "drop", side: limb.side });
}

/** What being without the struck limb means: an arm lets go, and the card says once what any other costs. */
function doWithout(strike: Strike, step: Step, limb: Limb): void {
  const { resolver } = strike;
  const line = lossLine(limb);
  if (line && !resolver.outcome.lines.some(({ key }) => key === line.key)) resolver.addLine(line);
  dropHeld(strike, step);
}

function fingersLeft(strike: Strike, limb: Limb): Finger[] {
  const before = FINGERS.filter((finger) => !strike.target.lostFingers[limb.side].includes(finger));
  return unpicked(strike, "severFingers", before);
}

/** Whether the struck limb has fingers to lose. */
export function hasFingers(strike: Strike): boolean {
  const { limb } = strike.wound;
  return limb?.role === "arm" && !strike.severed && fingersLeft(strike, limb).length > 0;
}

function pickFingers(
  strike: Strike,
  step: Step,
  limb: Limb,
  formula: string,
  kind: "severFingers" | "breakFingers",
): Finger[] {
  const count = rollFor(strike, step, "fingers", formula) * (step.doubled ? 2 : 1);
  const pool = unpicked(strike, kind, fingersLeft(strike, limb));
  return notePicked(strike, kind, pickSome(strike, step.key, count, FINGERS, pool));
}

export function severFingers(strike: Strike, step: Step, limb: Limb, formula: string): void {
  const lost = pickFingers(strike, step, limb, formula, "severFingers");
  if (!lost.length) return;
  addLine(strike, step, `fingersSevered.${limb.side}`, { fingers: fingerNames(lost) });
  const fingers = lost.map((finger) => {
    const stake = { key: "stake.finger", data: { finger: fingerNames([finger]) } };
    return { finger, fit: askSave(strike, `${step.key}.${finger}`, "fort", stake) };
  });
  const dc = Math.max(SURGERY_DC + (strike.wound.dcShift ?? 0), strike.wound.dc);
  addHarm(strike, step.key, { kind: "fingers", ...UNPLACED, side: limb.side, fingers, at: 0, iced: false, dc });
}

function markBroken(strike: Strike, step: Step, limb: Limb, struck: Finger[]): void {
  const { wound, legacy } = strike;
  const fingers = struck.filter((finger) => legacy || !wound.brokenFingers.includes(finger));
  if (!fingers.length) return;
  wound.brokenFingers = FINGERS.filter((finger) => fingers.includes(finger) || wound.brokenFingers.includes(finger));
  addLine(strike, step, `fingersBroken.${limb.side}`, { fingers: fingerNames(fingers) });
}

export function breakFingers(strike: Strike, step: Step, limb: Limb, formula: string): void {
  markBroken(strike, step, limb, pickFingers(strike, step, limb, formula, "breakFingers"));
}

export function breakLimb(strike: Strike, step: Step, limb: Limb): void {
  // On the hand, 1 to 5 name one finger and a 6 breaks it all.
  const finger = limb.part === "hand" ? FINGERS[rollFor(strike, step, "break", "1d6") - 1] : undefined;
  if (finger)
    return markBroken(
      strike,
      step,
      limb,
      fingersLeft(strike, limb).filter((left) => left === finger),
    );
  strike.wound.brokenLimb = true;
  addLine(strike, step, "limb.broken", { limb: limbName(limb) });
  doWithout(strike, step, limb);
}

export function loseLimb(strike: Strike, step: Step, limb: Limb, state: "lost" | "useless"): void {
  strike.severed ||= state === "lost";
  takeBack(strike, "limb", "limb.useless");
  addLine(strike, step, `limb.${state}`, { limb: limbName(limb) });
  addHarm(strike, "limb", { kind: "limb", ...UNPLACED, limb, state });
  doWithout(strike, step, limb);
}

export function blind(strike: Strike, step: Step, formula: string): void {
  const seeing = EYES.filter((eye) => !strike.target.lostEyes.includes(eye));
  const count = rollFor(strike, step, "eyes", formula);
  const eyes = notePicked(strike, "blind", pickSome(strike, step.key, count, EYES, unpicked(strike, "blind", seeing)));
  if (!eyes.length) return;
  addLine(strike, step, `eyes.${eyes.length > 1 ? "both" : eyes.join()}`);
  addHarm(strike, step.key, { kind: "eyes", ...UNPLACED, eyes });
}

/** A coma or paralysis, unless the target is immune to its condition. */
export function disable(strike: Strike, { provenance }: Step, kind: "coma" | "paralysis"): void {
  const { resolver, target } = strike;
  const condition = kind === "coma" ? "unconscious" : "paralyzed";
  const line = { key: `outcome.${kind}`, provenance };
  if (target.immuneToConditions?.includes(condition)) return inflict(resolver, target, condition, line);
  resolver.addLine(line);
  addHarm(strike, kind, { kind, ...UNPLACED });
}

// Which effects still apply, and the words for what failing a save would cost.
import { slowStake } from "../bodies/speeds.js";
import type { Effect } from "../charts/types.js";
import type { Line, Word } from "../lines.js";
import { span } from "../wounds/describe.js";
import { asTaken, whySpared } from "./fitting.js";
import { canDrop, hasFingers } from "./maiming.js";
import { isSpent } from "./repeats.js";
import { passes, type Strike } from "./strike.js";

/** Whether an effect can still do anything to this body at this place. */
export function applies(strike: Strike, { kind }: Effect): boolean {
  if (isSpent(strike, kind) || whySpared(strike, kind)) return false;
  switch (kind) {
    case "bleed":
    case "clock":
    case "internalBleeding":
      return !strike.target.bloodless;
    case "spray":
      return !strike.target.bloodless && !strike.wound.spray;
    case "drop":
      return canDrop(strike);
    case "severFingers":
    case "breakFingers":
      return hasFingers(strike);
    case "severLimb":
    case "disableLimb":
    case "breakLimb":
      return strike.wound.limb !== null;
    case "slow":
      // A wing that is gone has no flight left to lose.
      return !(strike.severed && strike.wound.limb?.role === "wing");
    case "multiply":
    case "share":
    case "kill":
    case "push":
    case "knockDown":
    case "knockOut":
    case "winded":
    case "bruise":
    case "disfigure":
    case "blind":
    case "permanent":
    case "flaw":
    case "coma":
    case "paralysis":
    case "followThrough":
    case "vital":
    case "stick":
    case "note":
    case "save":
    case "chance":
    case "when":
      return true;
  }
}

/** The branch of a `when` that holds, and the name under which its dice and saves are stored. */
export const branchOf = (strike: Strike, effect: Extract<Effect, { kind: "when" }>): [Effect[], "if" | "else"] =>
  effect.tests.some((test) => passes(strike, test)) ? [effect.effects, "if"] : [effect.otherwise, "else"];

/** What these effects would bring, in words. `hidden` is for readers who must not know of internal bleeding. */
export function risks(strike: Strike, effects: Effect[], hidden = false): Word[] {
  return effects.flatMap((written): Word[] => {
    const effect = asTaken(strike, written);
    if (!applies(strike, effect)) return [];
    switch (effect.kind) {
      case "when":
        return risks(strike, branchOf(strike, effect)[0], hidden);
      case "save":
      case "chance": {
        const inner = risks(strike, effect.effects, hidden);
        return inner.length ? [{ key: "stake.risk", data: { risks: inner } }] : [];
      }
      case "clock": {
        const { time, unit } = effect;
        if (/^\d+$/.test(time)) return [{ key: "stake.clock.fixed", data: { time: span(Number(time), unit) } }];
        return [{ key: `stake.clock.${unit}`, data: { time } }];
      }
      case "slow":
        return [slowStake(strike.wound, effect.feet)];
      case "disfigure":
        return [{ key: "stake.disfigure", data: { charisma: effect.charisma } }];
      case "note":
        return [effect.text];
      case "internalBleeding":
        return [{ key: hidden ? "stake.unwell" : "stake.internalBleeding" }];
      case "multiply":
      case "share":
      case "bleed":
      case "kill":
      case "push":
      case "knockDown":
      case "knockOut":
      case "drop":
      case "spray":
      case "winded":
      case "bruise":
      case "severFingers":
      case "breakFingers":
      case "blind":
      case "severLimb":
      case "disableLimb":
      case "breakLimb":
      case "permanent":
      case "flaw":
      case "coma":
      case "paralysis":
      case "followThrough":
      case "vital":
      case "stick":
        return [{ key: `stake.${effect.kind}` }];
    }
  });
}

/** What failing a save with these effects would bring; null if nothing, and then nobody need roll it. */
export function stakeOf(strike: Strike, effects: Effect[]): Line | null {
  const known = risks(strike, effects);
  if (!known.length) return null;
  const instead = { key: "stake.against", data: { risks: risks(strike, effects, true) } };
  return { key: "stake.against", data: { risks: known }, secret: "gm", instead };
}

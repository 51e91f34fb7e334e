// Words that several kinds of harm share: lengths of time, and where a wound is.
import type { ClockUnit } from "../charts/types.js";
import { type Line, nameOf, type Phrase, type Word } from "../lines.js";
import { limbName } from "./body.js";
import { CAREFUL_FEET } from "./flow.js";
import type { Harm, Wound } from "./harm.js";

export const HOUR = 3600;
export const DAY = 24 * HOUR;

export const INTERNAL_BLEEDING: Line = {
  key: "outcome.internalBleeding",
  data: { feet: CAREFUL_FEET },
  secret: "gm",
  instead: { key: "outcome.unwell" },
};

export const span = (count: number, unit: ClockUnit | "minutes"): Phrase => ({
  key: `span.${unit}.${count === 1 ? "one" : "many"}`,
  data: { count },
});

/** A length of time in the unit that suits it. */
export function duration(seconds: number, roundSeconds = 6): Phrase {
  if (seconds > 2 * DAY) return span(Math.round(seconds / DAY), "days");
  if (seconds >= 2 * HOUR || seconds === HOUR) return span(Math.round(seconds / HOUR), "hours");
  if (seconds > 21 * roundSeconds) return span(Math.ceil(seconds / 60), "minutes");
  return span(Math.max(0, Math.ceil(seconds / roundSeconds)), "rounds");
}

export function placeName({ location, limb, zone }: Wound): Word {
  if (limb && (limb.part === "hand" || limb.role === "foreleg"))
    return { key: "harm.place", data: { limb: limbName(limb) } };
  return nameOf(location.id === zone ? "zone" : "location", location);
}

/** Whether all that is left of a wound is internal bleeding, of which players are not told. */
export const isHidden = (harm: Harm): boolean =>
  harm.kind === "wound" &&
  harm.internal &&
  (harm.state === "closed" || !(harm.bleed || harm.spray)) &&
  !harm.clocks.length;

// Words that several kinds of harm share: lengths of time, and where a wound is.
import { isOnePiece, type Place } from "../bodies/places.js";
import { builtInIds } from "../charts/cells.js";
import type { ClockUnit, Named } from "../charts/types.js";
import { type Line, nameOf, type Phrase, type Word } from "../lines.js";
import { limbName } from "./body.js";
import { CAREFUL_FEET } from "./flow.js";
import type { Clock, Harm } from "./harm.js";

export const HOUR = 3600;
export const DAY = 24 * HOUR;

export const INTERNAL_BLEEDING: Line = {
  key: "outcome.internalBleeding",
  data: { feet: CAREFUL_FEET },
  secret: "gm",
  instead: { key: "outcome.unwell" },
};

export const span = (count: number, unit: ClockUnit | "minutes"): Phrase => ({
  key: `span.${unit}`,
  data: { count },
});

/** A length of time in the unit that suits it. */
export function duration(seconds: number, roundSeconds = 6): Phrase {
  if (seconds > 2 * DAY) return span(Math.round(seconds / DAY), "days");
  if (seconds >= 2 * HOUR || seconds === HOUR) return span(Math.round(seconds / HOUR), "hours");
  if (seconds > 21 * roundSeconds) return span(Math.ceil(seconds / 60), "minutes");
  return span(Math.max(0, Math.ceil(seconds / roundSeconds)), "rounds");
}

/** A patient's own time, as far as the words for a death clock depend on it. */
export interface PatientTime {
  age: number;
  roundSeconds: number;
  inCombat: boolean;
}

/** The seconds of a clock that are not told. In combat a hit's rounds count from the end of the current round. */
export const untoldSeconds = ({ hit }: Harm, unit: ClockUnit, { inCombat, roundSeconds }: PatientTime): number =>
  inCombat && hit !== null && unit === "rounds" ? roundSeconds : 0;

/** The time left on a death clock, in the words of the card that started it for as long as they are true. */
export function clockTime(wound: Harm, { unit, at }: Clock, time: PatientTime): Phrase {
  const seconds = at - time.age - untoldSeconds(wound, unit, time);
  if (unit === "rounds")
    return seconds > 0 ? span(Math.ceil(seconds / time.roundSeconds), "rounds") : { key: "span.underRound" };
  const hours = Math.round(seconds / HOUR);
  if (unit === "days" && hours > 0 && hours % 24 === 0) return span(hours / 24, "days");
  const wholeHours = hours > 2 || (hours > 0 && Math.ceil(seconds / 60) === hours * 60);
  return unit === "hours" && wholeHours ? span(hours, "hours") : duration(seconds, time.roundSeconds);
}

/** The name of a wound's location, where its zone is not known. A wound that the GM adds may have a zone's id there. */
export const locationName = (location: Named): Word =>
  nameOf(builtInIds("locations").includes(location.id) ? "location" : "zone", location);

export function placeName({ location, limb, zone }: Place): Word {
  if (limb && (limb.part === "hand" || limb.role === "foreleg" || isOnePiece(limb)))
    return { key: "harm.place", data: { limb: limbName(limb) } };
  return nameOf(location.id === zone ? "zone" : "location", location);
}

/** Whether all that is left of a wound is internal bleeding, of which players are not told. */
export const isHidden = (harm: Harm): boolean =>
  harm.kind === "wound" &&
  harm.internal &&
  (harm.state === "closed" || !(harm.bleed || harm.spray)) &&
  !harm.clocks.length;

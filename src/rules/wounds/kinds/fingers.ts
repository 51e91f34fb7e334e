// Severed fingers, which can be reattached for some hours.
import { fingerNames, lostFingers } from "../body.js";
import { HOUR } from "../describe.js";
import { type Finger, type Harm, type HarmOf, harmsOf } from "../harm.js";
import { detail, type HarmRules, rolled, unrolled } from "./types.js";

type Fingers = HarmOf<"fingers">;

/** For how many hours severed fingers can be reattached. */
export const fingerHours = ({ iced }: Fingers): number => (iced ? 24 : 12);

/** When severed fingers can no longer be reattached. */
export const fingerDeadline = (harm: Fingers): number => harm.at + fingerHours(harm) * HOUR;

/** A finger whose save is still to be rolled may yet be fit. */
const mayBeFit = ({ fingers }: Fingers): boolean => fingers.some(({ fit }) => fit !== false);

const hasHand = ({ side }: Fingers, all: readonly Harm[]): boolean => !lostFingers(harmsOf(all, "limb"), side).length;

/** The fingers that may still be reattached, until the deadline. `all` are the patient's harms. */
export const savableFingers = (harm: Fingers, all: readonly Harm[]): Finger[] =>
  hasHand(harm, all) ? harm.fingers.flatMap(({ finger, fit }) => (fit === false ? [] : [finger])) : [];

export const SEVERED_FINGERS: HarmRules<Fingers> = {
  name: ({ side, fingers }) => ({
    key: `harm.fingers.${side}`,
    data: { fingers: fingerNames(fingers.map(({ finger }) => finger)) },
  }),
  status: () => "maimed",
  maims: () => true,

  details(harm, left) {
    const fingers = fingerNames(harm.fingers.flatMap(({ finger, fit }) => (fit ? [finger] : [])));
    const fit = left ? detail("fitFor", { fingers, time: left(fingerDeadline(harm)) }) : detail("fit", { fingers });
    return [
      fingers.length > 0 && fit,
      fingers.length > 0 && harm.iced && detail("iced"),
      !mayBeFit(harm) && detail("unfit"),
    ];
  },
  treatments(harm, all) {
    if (!hasHand(harm, all)) return [];
    return [
      harm.fingers.some(({ fit }) => fit) && rolled("reattach", "treatInjury", harm.dc),
      !harm.iced && mayBeFit(harm) && unrolled("ice"),
    ];
  },

  startClock(harm, { at }) {
    harm.at += at;
  },
  deadlines: (harm) => (mayBeFit(harm) ? [fingerDeadline(harm)] : []),
};

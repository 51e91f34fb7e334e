// Severed fingers, which can be reattached for some hours.
import { fingerNames, lostFingers } from "../body.js";
import { HOUR } from "../describe.js";
import { type HarmOf, harmsOf } from "../harm.js";
import { detail, type HarmRules, rolled, unrolled } from "./types.js";

type Fingers = HarmOf<"fingers">;

/** When severed fingers can no longer be reattached. */
export const fingerDeadline = ({ at, iced }: Fingers): number => at + (iced ? 24 : 12) * HOUR;

/** A finger whose save is still to be rolled may yet be fit. */
const mayBeFit = ({ fingers }: Fingers): boolean => fingers.some(({ fit }) => fit !== false);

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
    const hasHand = !lostFingers(harmsOf(all, "limb"), harm.side).length;
    return [
      hasHand && harm.fingers.some(({ fit }) => fit) && rolled("reattach", "treatInjury", harm.dc),
      hasHand && !harm.iced && mayBeFit(harm) && unrolled("ice"),
    ];
  },

  startClock(harm, { at }) {
    harm.at += at;
  },
  deadlines: (harm) => (mayBeFit(harm) ? [fingerDeadline(harm)] : []),
};

// A wound: the harm that bleeds, slows and kills.
import { lossLine, slowLine } from "../../bodies/speeds.js";
import type { Line } from "../../lines.js";
import { fingerNames, limbName, slowOf, SURGERY_DC } from "../body.js";
import { INTERNAL_BLEEDING, isHidden, placeName } from "../describe.js";
import { bleedOf, dcFor, needsClosing, STOP_GAP_DC, stopsWithSurgery } from "../flow.js";
import type { Clock, Wound } from "../harm.js";
import { detail, type HarmRules, rolled, type TimeLeft, unrolled } from "./types.js";

export const PULL_DC = 12;

const maims = ({ permanent, slow, brokenLimb, brokenFingers }: Wound): boolean =>
  permanent && (slow > 0 || brokenLimb || brokenFingers.length > 0);

function clockLine(clock: Clock, left: TimeLeft): Line {
  const { unit, certain } = clock;
  const cure = certain ? "certain" : unit === "rounds" ? "treat" : "surgery";
  return left ? detail(`clock.${cure}`, { time: left(clock) }) : detail(`dying.${cure}`);
}

export const WOUND: HarmRules<Wound> = {
  name(wound) {
    if (isHidden(wound)) return { key: "harm.unwell" };
    const state = wound.stuck ? "stuck" : wound.state === "open" && !bleedOf(wound) ? "dry" : wound.state;
    return { key: `harm.wound.${state}`, data: { place: placeName(wound), points: bleedOf(wound) } };
  },
  status: (wound) => (bleedOf(wound) ? "bleeding" : "wounded"),
  maims,

  details(wound, left) {
    const { dc, stuck, limb, brokenFingers } = wound;
    return [
      bleedOf(wound) > 0 && detail(wound.spray ? "spray" : "bleeds", { points: bleedOf(wound), dc }),
      wound.state === "stopGap" && detail("stopGap", { dc }),
      !!stuck && detail("stuck", { weapon: stuck.weapon }),
      ...wound.clocks.map((clock) => clockLine(clock, left)),
      slowOf(wound) > 0 && (slowLine(wound, slowOf(wound)) ?? detail("slow", { feet: slowOf(wound) })),
      !!limb && wound.brokenLimb && detail("broken", { limb: limbName(limb) }),
      !!limb && wound.brokenLimb && (lossLine(limb) ?? false),
      brokenFingers.length > 0 &&
        detail(wound.splinted ? "splinted" : "brokenFingers", { fingers: fingerNames(brokenFingers) }),
      wound.pinned && detail("pinned"),
      wound.bruised && detail("bruised"),
      maims(wound) && detail("permanent"),
      wound.internal && INTERNAL_BLEEDING,
    ];
  },
  penalty: (wound) => ({ feet: slowOf(wound), speedCap: wound.pinned ? 0 : null }),
  treatments(wound) {
    const { stuck, dc } = wound;
    const needsSurgery = wound.internal || wound.clocks.some(stopsWithSurgery);
    return [
      // A wound with a weapon stuck in it can only be stop-gapped.
      (stuck ? bleedOf(wound) > 0 : needsClosing(wound)) &&
        rolled("treat", "treatInjury", stuck ? dcFor(wound, STOP_GAP_DC) : dc),
      !!stuck && rolled("pull", "strength", dcFor(wound, PULL_DC)),
      !stuck && needsSurgery && rolled("surgery", "treatInjury", Math.max(dcFor(wound, SURGERY_DC), dc)),
      wound.brokenFingers.length > 0 && !wound.splinted && unrolled("splint"),
      wound.pinned && unrolled("unpin", true),
      wound.permanent && !wound.mended && slowOf(wound) > 0 && unrolled("lessen", true),
    ];
  },

  startClock(wound, { at, inCombat, roundSeconds }) {
    // Rounds count from the end of the round of the hit.
    for (const clock of wound.clocks) clock.at += at + (inCombat && clock.unit === "rounds" ? roundSeconds : 0);
    if (wound.stuck) wound.stuck.from += at;
  },
  deadlines: ({ clocks }, atRisk) => (atRisk ? clocks.map(({ at }) => at) : []),
  needsClock: ({ stuck, state }) => !!stuck || state === "stopGap",
};

// What the `heroic` lethality changes about a critical, on any chart. All of it is ours, and marked as supplied.
import type { Effect } from "../charts/types.js";
import { totalOf } from "../hits/attack.js";
import type { NormalDamage } from "../hits/damage.js";
import type { Word } from "../lines.js";
import type { Condition } from "../wounds/patient.js";
import { addLine, askSave, type Step, type Strike } from "./strike.js";

/** A share of hit points is at most this many times normal damage. */
const SHARE_TIMES = 4;
/** The least that a wound bleeds when a save has left it in place of something worse. */
const LEAST_BLEED = 2;

const SUPPLIED = { provenance: "supplied" } as const;

export const isHeroic = ({ resolver }: Strike): boolean => resolver.card.options.lethality === "heroic";

/** The effects that allow a save, with the condition whose immunity makes that needless. */
const GRAVE: Partial<Record<Effect["kind"], Condition | null>> = {
  kill: "dead",
  coma: "unconscious",
  paralysis: "paralyzed",
  severLimb: null,
  // It stands in for a severed limb, so without a save a dagger would maim more often than a greatsword.
  disableLimb: null,
};

function isGrave({ target }: Strike, effect: Effect): boolean {
  if (effect.kind === "clock") return effect.certain;
  const condition = GRAVE[effect.kind];
  return condition === null || (!!condition && !target.immuneToConditions?.includes(condition));
}

/**
 * Asks for the Fortitude save against a grave effect, and says whether the effect is held off: the save is made, or is
 * still to roll. Each table's row has one such save, for all of its grave effects.
 */
export function isHeldOff(strike: Strike, { key, failedFort }: Step, effect: Effect, risk: () => Word[]): boolean {
  if (!isHeroic(strike) || failedFort || !isGrave(strike, effect)) return false;
  // Under this prefix the save is forgotten with its row, when the GM picks another.
  const saveKey = `${key.split(".", 1).join()}.heroic`;
  let save = strike.graveSaves.get(saveKey);
  if (!save) {
    // The stake holds this very list, and so names what later effects add to it.
    const risks = risk();
    const stake = { key: "stake.against", data: { risks }, ...SUPPLIED };
    save = { risks, kinds: new Set([effect.kind]), made: askSave(strike, saveKey, "fort", stake) };
    strike.graveSaves.set(saveKey, save);
    if (save.made) addLine(strike, SUPPLIED, `heroic.${strike.target.bloodless ? "savedBloodless" : "saved"}`);
  } else if (!save.kinds.has(effect.kind)) {
    save.kinds.add(effect.kind);
    save.risks.push(...risk());
  }
  return save.made !== false;
}

/** Leaves a bleeding wound where a save was made. Returns whether it had to raise the bleed. */
export function bleedInstead({ graveSaves, target, wound }: Strike): boolean {
  const raises = !target.bloodless && wound.bleed < LEAST_BLEED && [...graveSaves.values()].some(({ made }) => made);
  if (raises) wound.bleed = LEAST_BLEED;
  return raises;
}

/** A wound cannot be closed around a weapon, and its wielder need not pull it out before a clock of rounds ends. */
export function comesFree(strike: Strike): boolean {
  const free = isHeroic(strike) && strike.wound.clocks.some(({ unit }) => unit === "rounds");
  if (free) addLine(strike, SUPPLIED, "heroic.comesFree");
  return free;
}

/** Keeps a share of hit points between the ordinary hit's damage and four times that. */
export function limitShare(strike: Strike, damage: NormalDamage): void {
  const { resolver } = strike;
  const { outcome } = resolver;
  if (!isHeroic(strike) || !outcome.share) return;
  outcome.shareFloor = damage(1);
  const least = totalOf(outcome.shareFloor);
  const most = least * SHARE_TIMES;
  outcome.shareCap = most;
  resolver.addWorking({ key: "working.heroic.share", data: { least, most, times: SHARE_TIMES }, ...SUPPLIED });
}

// The working state of one critical, and the helpers that its effects share.
import type { BodyPart, Effect, Provenance, Test } from "../charts/types.js";
import type { Target } from "../combatant.js";
import type { Check } from "../hits/outcome.js";
import type { HitResolver } from "../hits/resolver.js";
import { same } from "../ids.js";
import type { Line, Phrase, Word } from "../lines.js";
import type { Harm, Wound } from "../wounds/harm.js";

/** A critical while its effects are being resolved. */
export interface Strike {
  resolver: HitResolver;
  target: Target;
  part: BodyPart;
  /** The wound so far. Its times count from the hit. */
  wound: Wound;
  /** The damage multiplier. */
  times: number;
  /** Failing the location's save doubles its effect. */
  vital: boolean;
  severed: boolean;
  /** The provenance of the effect by which the weapon sticks, if it does. */
  sticks: Provenance | null;
  /** The attacker did not follow a push, and so let go of a weapon that sticks. */
  letGo: boolean;
  /** The kinds of effect that have been played so far. */
  played: Set<Effect["kind"]>;
  /** The fingers and eyes that effects have picked so far. */
  picked: Set<string>;
  /** The saves that `heroic` has asked for, by key: what each is against, and whether it was made. */
  graveSaves: Map<string, { risks: Word[]; kinds: Set<Effect["kind"]>; made: boolean | null }>;
  /** A card of the first release, which replays as it was shown: see `EDITION` in `locate.ts`. */
  legacy: boolean;
  /** Whether its effects fit the body. An older card's do not. */
  fitted: boolean;
}

/** One effect's place in its chart. */
export interface Step {
  /** Its path, which names its dice and saves. */
  key: string;
  provenance: Provenance;
  /** Whether a vital hit doubles it. */
  doubled: boolean;
  /** Whether it follows from a failed Fortitude save. */
  failedFort: boolean;
}

/** What level adds to a critical's DCs: the attacker's, or the victim's where nobody attacks. */
export const dcShiftOf = ({ card, hit }: HitResolver): number => card.attacker.dcShift ?? hit.target?.dcShift ?? 0;

export function passes({ resolver, part, wound }: Strike, test: Test): boolean {
  const { canSever, tooShort, natural } = resolver.card.weapon;
  switch (test) {
    case "limb":
      return wound.limb !== null;
    case "extremity":
      return part === "forearm" || part === "foot";
    case "hand":
      return wound.limb?.part === "hand";
    case "canSever":
      return canSever && !natural;
    case "passesThrough":
      return !tooShort && !natural;
    case "torso":
    case "neck":
    case "head":
      return part === test;
  }
}

/** Adds one of the texts under `outcome` to the card, marked with its effect's provenance. */
export function addLine(
  { resolver }: Strike,
  { provenance }: Pick<Step, "provenance">,
  key: string,
  data: Line["data"] = {},
): void {
  resolver.addLine({ key: `outcome.${key}`, data, provenance });
}

/** Rolls an effect's formula and shows the roll. */
export function rollFor({ resolver }: Strike, { key, provenance }: Step, what: string, formula: string): number {
  const total = Math.max(0, resolver.roll(key, formula));
  if (/d/i.test(formula))
    resolver.addWorking({
      key: what === "push" || what === "slow" ? "working.rollLength" : "working.roll",
      data: { what: { key: `rollFor.${what}` }, formula, total },
      provenance,
    });
  return total;
}

/** Placeholders for the ids that a harm gets when it is applied. */
export const UNPLACED = { id: "", hit: null };

/** Gives the target a harm that outlives the wound. */
export function addHarm({ resolver }: Strike, key: string, harm: Harm): void {
  resolver.addConsequence("target", { kind: "harm", key, harm });
}

/** Numbers a stake that an earlier save of this side has too, so that no two rows of a card read alike. */
export function numbered(earlier: readonly Check[], who: Check["who"], stake: Line): Line {
  const plain = ({ key, data }: Phrase): unknown => (key === "stake.again" ? data?.stake : { key, data });
  const count = 1 + earlier.filter((check) => check.who === who && same(plain(check.stake), plain(stake))).length;
  if (count === 1) return stake;
  const again = ({ key, data }: Phrase): Phrase => ({
    key: "stake.again",
    data: { stake: { key, ...(data && { data }) }, count },
  });
  return { ...stake, ...again(stake), ...(stake.instead && { instead: again(stake.instead) }) };
}

/** Asks the target for a save. Returns whether it was made, or null until it is rolled. */
export function askSave(
  strike: Strike,
  key: string,
  kind: "fort" | "reflex",
  stake: Line,
  bonus = 0,
  who: "target" | "attacker" = "target",
): boolean | null {
  const { saveDc, saveDcFromWound } = strike.resolver.card.options;
  const provenance = saveDcFromWound || saveDc !== 15 ? "custom" : "supplied";
  return strike.resolver.check({
    key,
    who,
    kind,
    dc: saveDcFromWound ? strike.wound.dc : saveDc + dcShiftOf(strike.resolver),
    bonus,
    stake: numbered(strike.resolver.outcome.checks, who, stake),
    provenance,
  });
}

/** Picks up to `count` of `pool` at random. Picks are stored as indexes of `all`, and dropped if not in `pool`. */
export function pickSome<T>(
  { resolver }: Strike,
  key: string,
  count: number,
  all: readonly T[],
  pool: readonly T[],
): T[] {
  const picked: T[] = [];
  for (let index = 0; index < count; index++) {
    const left = pool.filter((item) => !picked.includes(item));
    if (!left.length) break;
    const place = resolver.storedNumber(`${key}.pick${index}`, (_, dice) => {
      const [face = 1] = count - index < left.length ? dice(1, left.length) : [];
      return all.findIndex((item) => item === left[face - 1]);
    });
    picked.push(...all.slice(place, place + 1));
  }
  return pool.filter((item) => picked.includes(item));
}

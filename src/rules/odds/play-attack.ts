// Simulates one attack from the d20 to the last save, by the same resolver as a card.
import type { Resist } from "../critical/share.js";
import { totalOf } from "../hits/attack.js";
import type { Answers, Hit } from "../hits/card.js";
import { newHit } from "../hits/card.js";
import type { Check, Outcome } from "../hits/outcome.js";
import { resolveHit } from "../hits/resolve.js";
import { damageOf } from "../wounds/apply.js";
import { resisted, rollShot, systemRoll } from "./attack-roll.js";
import type { Duel } from "./duel.js";
import { type Aftermath, aftermaths } from "./fate.js";
import { diceFrom, type Pick } from "./measure.js";

export const RESULTS = ["miss", "hit", "critical"] as const;
export type Result = (typeof RESULTS)[number];

/** An attack that has been rolled. Each function rolls only the further dice that its answer needs. */
export interface SimulatedAttack {
  result: Result;
  /** Hit points lost at once, and the target's fate, with every save rolled. */
  finish(): { points: number; fates: number };
  /** What the weapon's own dice would deal on this roll. */
  systemPoints(): number;
}

/** The faces of a d20 on which a check succeeds. */
function winningFaces({ attack, saves }: Duel, { kind, dc, bonus }: Check): number {
  const within = (low: number, faces: number): number => Math.max(low, Math.min(20 - low, faces));
  if (kind === "luck") return within(0, attack.kind === "rollUnder" ? attack.luck : 0);
  return within(saves.naturals ? 1 : 0, 21 - (dc - saves[kind] - bonus));
}

/** A hit that picks its d100 row lazily, by weight: one branch for each row, and only on a critical. */
function rollHit(duel: Duel, pick: Pick): Hit {
  const hit = newHit("odds", rollShot(duel, pick), duel.target);
  const rows = duel.charts.critical.find(({ id }) => id === duel.weapon.chart)?.rows ?? [];
  let id: Answers["row"];
  hit.answers = {
    ...hit.answers,
    get row() {
      return (id ??= rows[pick(rows.map(({ range: [from, to] }) => to - from + 1))]?.id);
    },
  };
  return hit;
}

function resultOf({ result, systemCritical, consequences }: Outcome): Result {
  if (result === "rep") return consequences.target.length ? "hit" : "miss";
  if (result === "hit") return systemCritical ? "critical" : "hit";
  if (result === "miss" || result === "critical") return result;
  throw new RangeError("A Rep attack needs the Rep of both sides.");
}

/** Returns the function that simulates one attack of a duel. Results are never held, and deaths never confirmed. */
export function attackPlayer(asked: Duel): (pick: Pick) => SimulatedAttack {
  const duel: Duel = { ...asked, options: { ...asked.options, confirmDeath: "never", holdResults: "never" } };
  const { attacker, weapon, options, charts, target, vitals } = duel;
  const card = { source: null, attacker, weapon, options, seen: [] };
  const aftermath = aftermaths(duel);
  const resist: Resist = (damage) => {
    const direct = totalOf(damage.filter((part) => part.direct));
    return direct + resisted(duel, totalOf(damage) - direct);
  };

  return (pick) => {
    const hit = rollHit(duel, pick);
    const source = { dice: diceFrom(pick), charts, simulated: true };
    const first = resolveHit(card, hit, source);
    const result = resultOf(first);

    let rolled: number | undefined;
    const systemDamage = (): number =>
      (rolled ??= resisted(
        duel,
        systemRoll(duel, result === "critical", target.armor[first.zone?.id ?? ""] ?? 0, pick),
      ));

    function pointsOf(outcome: Outcome): number {
      if (outcome.result === "hit" && outcome.damageOwner !== "ours") return systemDamage();
      return resist(damageOf(outcome, vitals.hp, resist));
    }

    function finish(outcome = first): Aftermath & { points: number } {
      const points = pointsOf(outcome);
      const after = aftermath(points, outcome.consequences.target);
      const open = outcome.checks.filter(({ who, answer }) => !answer && !(after.down && who === "target"));
      if (!open.length) return { ...after, points };
      for (const check of open) {
        const faces = winningFaces(duel, check);
        hit.answers.checks[check.key] = {
          total: null,
          success: pick([faces, 20 - faces]) === 0,
          overruled: false,
          by: "",
        };
      }
      return finish(resolveHit(card, hit, source));
    }

    return { result, finish, systemPoints: () => (result === "miss" ? 0 : systemDamage()) };
  };
}

// What a change does to a hit's record.
import { Refusal } from "../refusal.js";
import { type Change, isReaction } from "./amendment.js";
import type { Answers, Hit, Target } from "./card.js";
import { addExtra, clearExtra } from "./extra-damage.js";
import type { Outcome } from "./outcome.js";

function without<T>(record: Record<string, T>, prefix: string): Record<string, T> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => !key.startsWith(prefix)));
}

/** Clears the location or the d100 row, with the dice and saves that belong to it. */
function forget(hit: Hit, what: "location" | "row"): void {
  hit.draws.numbers = without(hit.draws.numbers, `${what}.`);
  hit.answers.checks = without(hit.answers.checks, `${what}.`);
  hit.draws[what] = undefined;
  hit.answers[what] = undefined;
  hit.answers.choices = without(hit.answers.choices, "death");
  if (what === "location") hit.answers.zone = hit.answers.reroll = undefined;
}

/** Changes a hit's target, or its target's body plan. The attack's dice stay. */
export function retarget(hit: Hit, target: Target): void {
  if (hit.target && hit.target.body.id !== target.body.id) {
    const { location, reroll } = hit.answers;
    const dice = Object.entries(hit.draws.numbers).filter(
      ([key]) => key === "location.d20" || key === "location.digit",
    );
    forget(hit, "location");
    Object.assign(hit.answers, { location, reroll });
    Object.assign(hit.draws.numbers, Object.fromEntries(dice));
  }
  if (hit.target?.actor !== target.actor) {
    const { checks, values } = hit.answers;
    const kept: Answers["checks"] = checks.luck ? { luck: checks.luck } : {};
    Object.assign(hit.answers, {
      checks: kept,
      choices: {},
      values: without(without(values, "ac"), "rep"),
      halved: undefined,
    });
    hit.draws.numbers = Object.fromEntries(Object.entries(hit.draws.numbers).filter(([key]) => !key.includes(".pick")));
  }
  // The card keeps only the Rep modifiers that could count against the old target.
  hit.draws.rep = undefined;
  hit.target = target;
  hit.shot.target = { actor: target.actor, token: target.token };
}

/** Whether a hit already is as a change would make it, as after a second click on the same button. */
export function changesNothing({ answers }: Hit, change: Change): boolean {
  if (change.kind === "undo") return change.undone === !!answers.undone;
  if (change.kind === "halve") return change.halved === !!answers.halved;
  return change.kind === "clearExtra" && !answers.extra?.length;
}

/**
 * Records an amendment that needs no new snapshot of the target. `outcome` is the hit before the change, and
 * `byPlayer` says that `by` is no GM.
 */
export function amendHit(
  hit: Hit,
  amendment: Exclude<Change, { kind: "target" | "body" }>,
  outcome: Outcome,
  { by, byPlayer, doublesDice }: { by: string; byPlayer: boolean; doublesDice: boolean },
): void {
  const { answers } = hit;
  switch (amendment.kind) {
    case "choose": {
      const { key, option } = amendment;
      const offered = outcome.choices.find((choice) => choice.key === key)?.options.some(({ id }) => id === option);
      if (!offered) throw new Refusal("refused.notAsked");
      answers.choices[key] = { option, by };
      return;
    }
    case "value": {
      const { key, value } = amendment;
      const known = isReaction(key) || Object.hasOwn(answers.values, key);
      if (!known && !outcome.missing.some((missing) => missing.key === key)) throw new Refusal("refused.notAsked");
      answers.values[key] = { value, by };
      return;
    }
    case "halve":
      answers.halved = amendment.halved ? { by } : undefined;
      return;
    case "extra":
      return addExtra(hit, { formula: amendment.formula, type: amendment.type, doublesDice, by });
    case "clearExtra":
      return clearExtra(hit, { keepDice: byPlayer });
    case "overrule": {
      const check = outcome.checks.find(({ key }) => key === amendment.key);
      if (!check) throw new Refusal("refused.notAsked");
      answers.checks[check.key] = {
        total: check.answer?.total ?? null,
        success: amendment.success,
        overruled: true,
        by,
      };
      return;
    }
    case "location": {
      const { id } = amendment;
      // "head" is both a zone and a row. On a critical it means the row.
      const isZone =
        hit.target?.body.zones.some((zone) => zone.id === id) && !(outcome.result === "critical" && id === "head");
      if (id !== null && !isZone && outcome.result !== "critical") throw new Refusal("refused.noSuchLocation", { id });
      forget(hit, "location");
      if (id === null) answers.reroll = true;
      else answers[isZone ? "zone" : "location"] = id;
      return;
    }
    case "row":
      if (outcome.result !== "critical") throw new Refusal("refused.notAsked");
      forget(hit, "row");
      answers.row = amendment.id ?? undefined;
      return;
    case "undo":
      answers.undone = amendment.undone ? { by } : undefined;
  }
}

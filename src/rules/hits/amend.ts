// Who may change a card, and what a change does to its record.
import { readFormula } from "../dice.js";
import { Refusal } from "../refusal.js";
import type { Amendment } from "./amendment.js";
import type { Answers, Hit, Target } from "./card.js";
import type { Outcome } from "./outcome.js";

/** Whether a user is a GM, an owner of the hit's attacker, or an owner of its target. */
export interface UserRoles {
  gm: boolean;
  attacker: boolean;
  target: boolean;
}

const REACTIONS = ["ac", "total", "needed"];

export function mayAmend(amendment: Amendment, outcome: Outcome, roles: UserRoles): boolean {
  if (roles.gm) return true;
  if (outcome.withheld === "undone") return false;
  const involved = roles.attacker || roles.target;
  switch (amendment.kind) {
    case "choose": {
      const choice = outcome.choices.find(({ key }) => key === amendment.key);
      return !!choice && !choice.answer && roles[choice.who];
    }
    case "value":
      return involved && REACTIONS.includes(amendment.key) && !outcome.missing.some(({ key }) => key === amendment.key);
    case "halve":
      return involved;
    case "extra":
    case "clearExtra":
      return roles.attacker;
    case "overrule":
    case "location":
    case "row":
    case "target":
    case "body":
    case "undo":
      return false;
  }
}

function without<T>(record: Record<string, T>, prefix: string): Record<string, T> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => !key.startsWith(prefix)));
}

/** Clears the location, the d100 row or the extra damage, with the dice and saves that belong to it. */
function forget(hit: Hit, what: "location" | "row" | "extra"): void {
  hit.draws.numbers = without(hit.draws.numbers, `${what}.`);
  hit.answers.checks = without(hit.answers.checks, `${what}.`);
  if (what === "extra") return;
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

/** Records an amendment that needs no new snapshot of the target. `outcome` is the hit before the change. */
export function amendHit(
  hit: Hit,
  amendment: Exclude<Amendment, { kind: "target" | "body" }>,
  outcome: Outcome,
  { by, doublesDice }: { by: string; doublesDice: boolean },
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
      const known = REACTIONS.includes(key) || Object.hasOwn(answers.values, key);
      if (!known && !outcome.missing.some((missing) => missing.key === key)) throw new Refusal("refused.notAsked");
      answers.values[key] = { value, by };
      return;
    }
    case "halve":
      answers.halved = amendment.halved ? { by } : undefined;
      return;
    case "extra": {
      const { formula, type } = amendment;
      const read = readFormula(formula);
      if (typeof read === "string") throw new Refusal(`refused.${read}`, { formula });
      answers.extra = [...(answers.extra ?? []), { formula, type, doublesDice, by }];
      return;
    }
    case "clearExtra":
      forget(hit, "extra");
      answers.extra = undefined;
      return;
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

// Fortitude, Reflex, Medicine and Athletics, by pf2e's own rolls.
import { t } from "../../foundry/text.js";
import { at } from "../data.js";
import { plainCheck, statFor } from "../generic/check.js";
import { givenValue } from "../given.js";
import type { StatSource } from "../stat-lookup.js";
import type { CheckRequest } from "../types.js";
import { pf2eActor, pf2eGame } from "./api.js";
import { STATISTICS } from "./creature.js";

export async function check(
  system: StatSource,
  actor: Actor.Implementation,
  request: CheckRequest,
): Promise<Roll | null> {
  const { kind, dc, bonus, interactive } = request;
  const statistic =
    kind !== "wealth" && !givenValue(actor, statFor(kind)) && pf2eActor(actor).getStatistic(STATISTICS[kind]);
  if (!statistic) return plainCheck(system, actor, request);
  const ours = { slug: "house-damage-bonus", label: t("pf2e.bonus"), modifier: bonus, type: "untyped" };
  const roll = await statistic.roll({
    dc: { value: dc },
    modifiers: bonus ? [new (pf2eGame().Modifier)(ours)] : [],
    createMessage: false,
    // Otherwise the user's own setting decides.
    ...(!interactive && { skipDialog: true }),
  });
  // On one of its own rolls pf2e would offer a reroll, which spends the Hero Point and then fails on our message.
  const options = { degreeOfSuccess: at(roll, "options.degreeOfSuccess") };
  // The typings give a rebuilt roll another type than a new one, and know no system's options.
  return roll && (Roll.fromTerms(roll.terms, options as never) as Roll);
}

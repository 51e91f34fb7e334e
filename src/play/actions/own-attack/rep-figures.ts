// Marking actors as Rep figures, which take the Rep tables whatever hits them.
import * as v from "valibot";
import { readRecord, UNREADABLE } from "../../../foundry/records.js";
import type { RepChart } from "../../../rules/charts/types.js";
import { Refusal } from "../../../rules/refusal.js";
import { repChartOf } from "../../../rules/rep/charts.js";
import { ARMS } from "../../../rules/rep/traits.js";
import { actorProfile, saveActorProfile } from "../../../systems/profile.js";
import { statOf } from "../../../systems/stats.js";
import { currentCharts } from "../../world/charts.js";
import { currentOptions } from "../../world/settings.js";

/** The Rep game that this world plays. */
export const currentRepChart = (): RepChart => repChartOf(currentCharts().rep, currentOptions().repGame);

/** Refuses before anything is written, so that a selection is never half marked. */
function requireReadable(actors: Actor.Implementation[]): void {
  const damaged = actors.find((actor) => readRecord(actor, "profile", v.unknown()) === UNREADABLE);
  if (damaged) throw new Refusal("refused.unreadable", { name: damaged.name });
}

/** Marks actors. The values replace their own, and the traits are added to theirs. */
export async function markRepFigures(
  actors: Actor.Implementation[],
  values: Record<string, number>,
  traits: string[],
): Promise<void> {
  requireReadable(actors);
  const lacking = "rep" in values ? undefined : actors.find((actor) => statOf(actor, "rep") === null);
  if (lacking) throw new Refusal("repFigures.needsRep", { name: lacking.token?.name ?? lacking.name });
  const isArms = (trait: string): boolean => ARMS.some((arms) => arms === trait);
  await Promise.all(
    actors.map((actor) => {
      const own = actorProfile(actor);
      const kept = own.traits.filter((trait) => !(isArms(trait) && traits.some(isArms)));
      const changes = { values: { ...own.values, ...values }, traits: [...new Set([...kept, ...traits])] };
      return saveActorProfile(actor, { ...changes, repFigure: true });
    }),
  );
}

/** Unmarked actors keep their Rep and traits, in case they are marked again. */
export async function unmarkRepFigures(actors: Actor.Implementation[]): Promise<void> {
  requireReadable(actors);
  const marked = actors.filter((actor) => actorProfile(actor).repFigure);
  await Promise.all(marked.map((actor) => saveActorProfile(actor, { repFigure: false })));
}

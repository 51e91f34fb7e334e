// Asks the user for a stat that an actor lacks.
import { t } from "../foundry/text.js";
import { readValue } from "../systems/given.js";
import { actorProfile, saveActorProfile } from "../systems/profile.js";
import type { Stat } from "../systems/types.js";
import { ask } from "./ask.js";

/** Asks for a number that an actor lacks, and keeps it in the actor's profile. False when none is given. */
export async function askStat(actor: Actor.Implementation, stat: Stat): Promise<boolean> {
  const label = t(`stat.${stat}`);
  const answers = await ask({
    title: t("askStat.title"),
    hint: t("askStat.hint", { name: actor.name, stat: label }),
    fields: [{ name: "value", label, placeholder: t("askStat.placeholder") }],
    ok: t("askStat.ok"),
  });
  if (!answers?.value) return false;
  const value = Number.isFinite(Number(answers.value)) ? Number(answers.value) : answers.value;
  // A wrong path is refused here, before it is stored.
  readValue(actor, value);
  await saveActorProfile(actor, { values: { ...actorProfile(actor).values, [stat]: value } });
  return true;
}

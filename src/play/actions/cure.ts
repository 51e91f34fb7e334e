// Asks the writer to apply what an item cures.
import { audienceOf } from "../../foundry/chat.js";
import { inUse } from "../../foundry/documents.js";
import { notify, t } from "../../foundry/text.js";
import { MAX_TEXT } from "../../rules/fields.js";
import { cureOf } from "../../systems/cures.js";
import type { ItemUse } from "../../systems/types.js";
import { isTracked, woundedActors } from "../actors/wounded-index.js";
import { submit } from "./submit.js";

/** Whom a use is for: this user's targets, or without any the healer, if wounded. */
function patientsOf(item: Item.Implementation, { healer = item.actor, heals }: ItemUse): Actor.Implementation[] {
  const targets = [...game.user.targets].flatMap(({ actor }) => actor ?? []);
  // Healing that is rolled shows whom it is for when it is applied.
  if (targets.length || heals) return targets;
  const wounded = woundedActors();
  if (healer && wounded.includes(inUse(healer))) return [healer];
  if (wounded.length) notify("warn", t("recovery.noPatient", { item: item.name }));
  return [];
}

export async function cureWith(item: Item.Implementation, use: ItemUse): Promise<void> {
  const cure = cureOf(item);
  if (!cure) return;
  const actors = (use.patients ?? patientsOf(item, use)).map(inUse).filter(isTracked);
  if (!actors.length) return;
  await submit({
    kind: "cure",
    cure,
    item: item.name.slice(0, MAX_TEXT),
    healer: (use.healer ?? item.actor)?.uuid ?? null,
    patients: [...new Set(actors.flatMap(({ uuid }) => uuid ?? []))],
    secret: audienceOf().whisper.length > 0,
  });
}

// Which zone of a body an ordinary hit strikes.
import { isSuppliedBody } from "../bodies/plans.js";
import type { BodyPlan, Zone } from "../charts/types.js";
import { nameOf } from "../lines.js";
import { Refusal } from "../refusal.js";
import type { Target } from "../combatant.js";
import type { HitResolver } from "./resolver.js";

export function zoneById(body: BodyPlan, id: string | undefined): Zone {
  const zone = body.zones.find((candidate) => candidate.id === id);
  if (!zone) throw new Refusal("refused.noSuchLocation", { id: id ?? "" });
  return zone;
}

/** The zone that the d20's last digit names, unless the GM picked or rerolled it. */
export function struckZone(resolver: HitResolver, { body }: Target, natural: number, headShot = false): Zone {
  const { zone: picked, reroll } = resolver.hit.answers;
  const head = headShot && !reroll ? body.zones.find(({ role }) => role === "head") : undefined;
  if (picked) return zoneById(body, picked);
  if (head) return head;
  return zoneById(body, body.digits[(reroll ? resolver.roll("location.digit", "1d10") : natural) % 10]);
}

/** Names the zone of an ordinary hit on the card. */
export function hitAt(resolver: HitResolver, zone: Zone): void {
  resolver.outcome.result = "hit";
  resolver.outcome.zone = zone;
  resolver.outcome.place = nameOf("zone", zone);
}

/** Shows how the zone was found. */
export function showZone(resolver: HitResolver, zone: Zone, natural: number, headShot = false): void {
  const { answers, draws, target } = resolver.hit;
  const shotInHead = headShot && zone.role === "head";
  const how = answers.zone ? "picked" : answers.reroll ? "rerolled" : shotInHead ? "headShot" : "digit";
  const digit = (draws.numbers["location.digit"] ?? natural) % 10;
  const ours = how !== "picked" && isSuppliedBody(target?.body.id);
  const data = { natural, digit, zone: nameOf("zone", zone) };
  resolver.addWorking({ key: `working.zone.${how}`, data, ...(ours && { provenance: "supplied" }) });
}

// The wound sheet's body: the figure, each zone's wounds, armour and damage, and the hands.
import { getSetting } from "../../foundry/settings.js";
import { t, words } from "../../foundry/text.js";
import { knownStat } from "../../play/actors/patients.js";
import { armorOf, bodyOf } from "../../play/actors/snapshot.js";
import { currentCharts } from "../../play/world/charts.js";
import type { BodyPlan, Zone } from "../../rules/charts/types.js";
import { nameOf } from "../../rules/lines.js";
import { woundLevel } from "../../rules/margin/wound-level.js";
import { isHidden } from "../../rules/wounds/describe.js";
import { harmsOf } from "../../rules/wounds/harm.js";
import { bodyFigure } from "../figure.js";
import type { PatientContext } from "./patient-context.js";
import { handsView } from "./hands.js";

function levelOf({ actor, patient, reader }: PatientContext, zone: Zone, points: number): string {
  // A level beside its points would give Strength and Constitution away.
  const [str, con] = reader.owner && points ? [knownStat(actor, "str"), patient.vitals.con] : [null, null];
  return str === null || con === null ? "" : t(`level.${woundLevel(zone.role, points, { str, con })}`);
}

/** Where a wound shows on a body. One from another shape goes to the nearest zone, such as an arm's to a foreleg. */
function zoneOn({ zones }: BodyPlan, id: string): string {
  const own = [...zones, ...currentCharts().bodies.flatMap((plan) => plan.zones)].find((zone) => zone.id === id);
  if (!own || zones.includes(own)) return id;
  const limb = ({ role }: Zone): string => (role === "foreleg" ? "arm" : role);
  const alike = zones.filter((zone) => limb(zone) === limb(own));
  return (alike.find(({ side }) => side === own.side) ?? alike[0])?.id ?? id;
}

export function bodyView(context: PatientContext): object {
  const { actor, patient, reader } = context;
  const plan = bodyOf(actor);
  const armor = reader.owner ? armorOf(actor) : {};
  const wounds = harmsOf(patient.harms, "wound").filter((wound) => reader.gm || !isHidden(wound));
  const { tallies } = patient.ledger;
  const tallied = tallies.length > 0 || getSetting("attackKind") === "rollUnder";
  const zones = plan.zones.map((zone) => {
    const points = tallies.find((tally) => tally.zone === zone.id)?.points ?? 0;
    const value = armor[zone.id];
    const name = words(nameOf("zone", zone));
    return {
      id: zone.id,
      name,
      wounds: wounds.filter((wound) => zoneOn(plan, wound.zone) === zone.id).length,
      damaged: points > 0,
      armored: value !== undefined,
      armor: value ? t("sheet.av", { value }) : t("form.yes"),
      points,
      pointsLabel: t("sheet.tallyOf", { zone: name }),
      level: levelOf(context, zone, points),
    };
  });
  return {
    figure: bodyFigure(plan, Object.fromEntries(zones.map((zone) => [zone.id, zone]))),
    zones: zones.filter((zone) => tallied || zone.wounds || zone.armored),
    tallied,
    mayHealTallies: reader.gm && tallies.some(({ points }) => points > 0),
    hands: plan.zones.some(({ role }) => role === "arm") ? handsView(patient.harms) : [],
  };
}

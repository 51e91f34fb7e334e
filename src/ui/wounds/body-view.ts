// The wound sheet's body: the figure, each zone's wounds, armour and damage, and the hands.
import { getSetting } from "../../foundry/settings.js";
import { t, words } from "../../foundry/text.js";
import { knownStat } from "../../play/actors/patients.js";
import { armorOf, bodyOf } from "../../play/actors/snapshot.js";
import { currentCharts } from "../../play/world/charts.js";
import { nearestZone } from "../../rules/bodies/nearest.js";
import type { Zone } from "../../rules/charts/types.js";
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

export function bodyView(context: PatientContext): object {
  const { actor, patient, reader } = context;
  const plan = bodyOf(actor);
  const armor = reader.owner ? armorOf(actor) : {};
  const wounds = harmsOf(patient.harms, "wound").filter((wound) => reader.gm || !isHidden(wound));
  const { tallies } = patient.ledger;
  const tallied = tallies.length > 0 || getSetting("attackKind") === "rollUnder";
  const known = currentCharts().bodies.flatMap((each) => each.zones);
  const woundZones = wounds.map((wound) => nearestZone(plan, wound, known));
  // Damage that was tallied under another plan stays in the table until it is healed.
  const former = tallies
    .filter(({ zone, points }) => points > 0 && !plan.zones.some(({ id }) => id === zone))
    .map(({ zone: id }): Zone => known.find((zone) => zone.id === id) ?? { id, name: id, role: "abdomen", side: null });
  const zones = [...plan.zones, ...former].map((zone) => {
    const points = tallies.find((tally) => tally.zone === zone.id)?.points ?? 0;
    const value = armor[zone.id];
    const name = words(nameOf("zone", zone));
    const here = wounds.filter((_, index) => woundZones[index] === zone.id);
    return {
      id: zone.id,
      name,
      wounds: here.length,
      sides: here.map(({ limb }) => limb?.side ?? null),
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

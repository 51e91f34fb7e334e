// The form fields of a wound.
import { rollDice } from "../../foundry/rolls.js";
import { t, words } from "../../foundry/text.js";
import { isMass } from "../../rules/bodies/anatomy.js";
import { isOnePiece, limbKey, limbOn, namedAs, type Place } from "../../rules/bodies/places.js";
import type { BodyPlan, ClockUnit, Zone } from "../../rules/charts/types.js";
import { rollSum } from "../../rules/dice.js";
import { type Damage, totalOf } from "../../rules/hits/attack.js";
import { DAY, HOUR, type PatientTime, placeName, untoldSeconds } from "../../rules/wounds/describe.js";
import { type Clock, FINGERS, type Limb, type Wound } from "../../rules/wounds/harm.js";
import { activeSystem } from "../../systems/registry.js";
import {
  boxField,
  buttonField,
  type Field,
  formulaField,
  type Group,
  numberField,
  selectField,
  textField,
  toggled,
} from "../form.js";
import { lengthField } from "./length-field.js";

/** What a harm's form must know of its patient. */
export interface HarmFormContext extends PatientTime {
  body: BodyPlan;
}

type Changes = Partial<Wound>;

const ARM = ["shoulder", "forearm", "hand"] as const;
const LEG = ["thigh", "shin", "foot"] as const;

/** A field's name with its label. */
export const labelled = (name: string): [string, string] => [name, t(`harmEditor.field.${name}`)];

export const limbId = (limb: Limb): string => (isOnePiece(limb) ? limbKey(limb) : `${limbKey(limb)}.${limb.part}`);

/** Each part of each limb that a zone stands for. A limb that has one name comes once. */
function limbsIn(body: BodyPlan, zone: Zone): Limb[] {
  const limbs = (zone.side ? [zone.side] : (["left", "right"] as const)).flatMap((side) =>
    (zone.role === "arm" ? ARM : LEG).flatMap((part) => limbOn(body, zone, side, part) ?? []),
  );
  return limbs.filter((limb) => limbs.find((other) => limbId(other) === limbId(limb)) === limb);
}

export const limbsOf = (body: BodyPlan): Limb[] => body.zones.flatMap((zone) => limbsIn(body, zone));

/** Every place on a body where a wound can be. Places on arms and legs use the critical charts' location ids. */
export function placesOn(body: BodyPlan): Place[] {
  return body.zones.flatMap((zone): Place[] => {
    const whole = { zone: zone.id, location: namedAs(zone) };
    const limbs = limbsIn(body, zone);
    if (!limbs.length) return [{ ...whole, limb: null, ...(zone.role === "coils" && { coils: true }) }];
    return limbs.map((limb) => {
      const part = limb.part === "hand" ? "forearm" : limb.part;
      const location = { id: limb.side + part.charAt(0).toUpperCase() + part.slice(1) };
      return { ...whole, ...(!isOnePiece(limb) && { location }), limb };
    });
  });
}

function placeField(wound: Wound, { body }: HarmFormContext): Field<Changes> {
  const idOf = ({ zone, location, limb }: Place): string =>
    limb ? `${zone}.${limbId(limb)}` : `${zone}.${location.id}`;
  const places = new Map([...placesOn(body), wound].map((place) => [idOf(place), place]));
  const choices = [...places].map(([id, place]): [string, string] => [id, words(placeName(place))]);
  return selectField(labelled("place"), idOf(wound), choices, (id) => {
    const { zone, location, limb, coils = false } = places.get(id) ?? wound;
    // Moving the wound drops broken bones that the new place does not have.
    const brokenFingers = limb?.role === "arm" ? wound.brokenFingers : [];
    return { zone, location, limb, coils, brokenFingers, brokenLimb: wound.brokenLimb && limb !== null };
  });
}

/** What pulling out a weapon that the GM has added deals, until the GM says otherwise: about a d6. */
const PULL_POINTS = 4;

function stuckFields({ stuck }: Wound, { age }: PatientTime): Field<Changes>[] {
  const types = activeSystem().damageTypes();
  const usual = { points: PULL_POINTS, direct: false, type: "piercing" in types ? "piercing" : "", properties: [] };
  const name = textField<Changes>(labelled("stuck"), stuck?.weapon ?? "", (weapon) => ({
    stuck: weapon ? { item: null, wielder: null, from: age, damage: [usual], ...stuck, weapon } : null,
  }));
  const weapon = { ...name, placeholder: t("sheet.none") };
  if (!stuck) return [weapon];

  // A weapon that deals several types of damage keeps them until its damage is edited.
  const damage = { ...(stuck.damage[0] ?? usual), points: totalOf(stuck.damage) };
  const set = (changes: Partial<Damage>): Changes => ({ stuck: { ...stuck, damage: [{ ...damage, ...changes }] } });
  const points = formulaField(labelled("stuckDamage"), String(damage.points), (terms) =>
    set({ points: Math.max(0, rollSum(terms, rollDice)) }),
  );
  const choices: [string, string][] = [["", t("sheet.none")], ...Object.entries(types)];
  return [
    weapon,
    { ...points, hint: t("harmEditor.stuckDamageHint") },
    ...(choices.length > 1 ? [selectField(labelled("stuckType"), damage.type, choices, (type) => set({ type }))] : []),
  ];
}

function mainFields(wound: Wound, context: HarmFormContext): Field<Changes>[] {
  const number = (key: "bleed" | "dc" | "mended", most?: number): Field<Changes> =>
    numberField(labelled(key), wound[key], (value) => ({ [key]: value }), 0, most);
  const states = (["open", "stopGap", "closed"] as const).map((id) => [id, t(`harmEditor.state.${id}`)] as const);
  return [
    placeField(wound, context),
    selectField(labelled("state"), wound.state, states, (state) => ({ state })),
    number("bleed"),
    number("dc"),
    lengthField(labelled("slow"), wound.slow, (slow) => ({ slow })),
    ...(wound.permanent ? [number("mended", 100)] : []),
    ...stuckFields(wound, context),
  ];
}

function boxes(
  wound: Wound,
  keys: ("spray" | "internal" | "bruised" | "pinned" | "permanent" | "brokenLimb" | "splinted")[],
): Field<Changes>[] {
  return keys.map((key) => boxField(labelled(key), wound[key], (value) => ({ [key]: value })));
}

function fingerFields(wound: Wound): Field<Changes>[] {
  const { brokenFingers } = wound;
  const fingers = FINGERS.map((finger) =>
    boxField([`broken.${finger}`, t(`sheet.finger.${finger}`)], brokenFingers.includes(finger), (on) => ({
      brokenFingers: toggled(FINGERS, brokenFingers, finger, on),
    })),
  );
  return [...fingers, ...boxes(wound, ["splinted"])];
}

function clockFields(wound: Wound, time: PatientTime): Field<Changes>[] {
  const { clocks } = wound;
  const length = { rounds: time.roundSeconds, hours: HOUR, days: DAY };
  const start = (unit: ClockUnit): number => time.age + untoldSeconds(wound, unit, time);
  const due = (count: number, unit: ClockUnit): Pick<Clock, "unit" | "at"> => ({
    unit,
    at: start(unit) + count * length[unit],
  });
  const units = (["rounds", "hours", "days"] as const).map((id) => [id, t(`harmEditor.unit.${id}`)] as const);
  const fields = clocks.flatMap((clock, index) => {
    const label = (name: string): [string, string] => [`clocks.${index}.${name}`, labelled(name)[1]];
    const set = (changes: Partial<Clock>): Changes => ({ clocks: clocks.with(index, { ...clock, ...changes }) });
    const count = Math.max(0, Math.ceil((clock.at - start(clock.unit)) / length[clock.unit]));
    return [
      numberField(label("time"), count, (entry) => set(due(entry, clock.unit)), 1),
      selectField(label("unit"), clock.unit, units, (unit) => set(due(Math.max(1, count), unit))),
      boxField(label("certain"), clock.certain, (certain) => set({ certain })),
      buttonField(label("removeClock"), () => ({ clocks: clocks.toSpliced(index, 1) })),
    ];
  });
  return [
    ...fields,
    buttonField(labelled("addClock"), () => ({ clocks: [...clocks, { ...due(3, "rounds"), certain: false }] })),
  ];
}

export function woundGroups(wound: Wound, context: HarmFormContext): Omit<Group<Changes>, "title">[] {
  const inMass = isMass(context.body, wound.zone);
  const also = boxes(wound, [
    ...(["spray", "internal", "bruised"] as const).filter((key) => wound[key] || !inMass),
    "pinned",
    "permanent",
    ...(wound.limb ? (["brokenLimb"] as const) : []),
  ]);
  return [
    { id: "details", layout: "rows", fields: mainFields(wound, context) },
    { id: "also", layout: "inline", fields: also },
    { id: "brokenFingers", layout: "inline", fields: wound.limb?.role === "arm" ? fingerFields(wound) : [] },
    { id: "clocks", layout: "rows", fields: clockFields(wound, context) },
  ];
}

// The form fields and the starting values for each kind of harm.
import { t, words } from "../../foundry/text.js";
import { hasRole, isCore } from "../../rules/bodies/anatomy.js";
import { limbName, SURGERY_DC } from "../../rules/wounds/body.js";
import { HOUR } from "../../rules/wounds/describe.js";
import { type Harm, type HarmOf, FINGERS, newWound } from "../../rules/wounds/harm.js";
import { fingerDeadline, fingerHours } from "../../rules/wounds/kinds/fingers.js";
import { boxField, type Field, type Group, numberField, selectField, textField, toggled } from "../form.js";
import { type HarmFormContext, labelled, limbId, limbsOf, placesOn, woundGroups } from "./wound-fields.js";

/** Some of a harm's own fields. */
export type Changes = object;

const SIDES = ["left", "right"] as const;

const choices = <Id extends string>(group: string, ids: readonly Id[]): [Id, string][] =>
  ids.map((id) => [id, t(`${group}.${id}`)]);

function fingersFields(harm: HarmOf<"fingers">, { age }: HarmFormContext): Field<Changes>[] {
  const left = fingerDeadline(harm) - age;
  const most = fingerHours(harm);
  const setHours = (hours: number): Changes => ({ at: age - (most - hours) * HOUR });
  const fingers = FINGERS.map((finger) => {
    const lost = harm.fingers.find((one) => one.finger === finger);
    const state = !lost ? "there" : lost.fit === null ? "unrolled" : lost.fit ? "fit" : "unfit";
    const states = choices("harmEditor.finger", [...new Set(["there", "fit", "unfit", state])]);
    return selectField([`fingers.${finger}`, t(`sheet.finger.${finger}`)], state, states, (picked) => {
      const own = picked === "there" ? [] : [{ finger, fit: picked === "unrolled" ? null : picked === "fit" }];
      return {
        // Fingers whose time is up would spoil again at once, so their time starts afresh.
        ...(picked === "fit" && left <= 0 && setHours(most)),
        fingers: FINGERS.flatMap((name) => (name === finger ? own : harm.fingers.filter((one) => one.finger === name))),
      };
    });
  });
  return [
    selectField(labelled("hand"), harm.side, choices("sideName", SIDES), (side) => ({ side })),
    ...fingers,
    numberField(labelled("surgeryDc"), harm.dc, (dc) => ({ dc })),
    boxField(labelled("iced"), harm.iced, (iced) => ({ iced })),
    ...(harm.fingers.some(({ fit }) => fit !== false)
      ? [numberField(labelled("hoursLeft"), left > 0 ? Math.max(1, Math.round(left / HOUR)) : 0, setHours, 1, most)]
      : []),
  ];
}

function limbFields(harm: HarmOf<"limb">, { body }: HarmFormContext): Field<Changes>[] {
  const limbs = new Map([...limbsOf(body), harm.limb].map((limb) => [limbId(limb), limb]));
  const names = [...limbs].map(([id, limb]): [string, string] => [id, words(limbName(limb))]);
  return [
    selectField(labelled("limb"), limbId(harm.limb), names, (id) => ({ limb: limbs.get(id) })),
    selectField(labelled("state"), harm.state, choices("harmEditor.limb", ["lost", "useless"]), (state) => ({ state })),
  ];
}

type Groups = Omit<Group<Changes>, "title">[];

interface HarmForm<H extends Harm> {
  /** The starting values of a new harm; undefined if this body cannot have it. */
  blank(context: HarmFormContext): H | undefined;
  groups?(harm: H, context: HarmFormContext): Groups;
}

const NEW = { id: "", hit: null };
/** A harm that only a body with a head can have. */
const onHead =
  <H extends Harm>(harm: H) =>
  ({ body }: HarmFormContext): H | undefined =>
    hasRole(body, "head") ? harm : undefined;
const details = (...fields: Field<Changes>[]): Groups => [{ id: "details", layout: "rows", fields }];

/** In the order in which the editor offers them. The compiler asks for an entry for every kind in `harmSchema`. */
const HARM_FORMS: { [Kind in Harm["kind"]]: HarmForm<HarmOf<Kind>> } = {
  wound: {
    blank({ body }) {
      const chest = body.zones.find(({ role }) => isCore(role)) ?? body.zones[0];
      const place = placesOn(body).find(({ zone }) => zone === chest?.id);
      return place && newWound({ ...NEW, ...place, bleed: 1 });
    },
    groups: woundGroups,
  },
  fingers: {
    blank({ body, age }) {
      if (!hasRole(body, "arm")) return undefined;
      const fingers = [{ finger: "little" as const, fit: true }];
      return { kind: "fingers", ...NEW, side: "right", fingers, at: age, iced: false, dc: SURGERY_DC };
    },
    groups: (harm, context) => details(...fingersFields(harm, context)),
  },
  limb: {
    blank({ body }) {
      const [limb] = limbsOf(body);
      return limb && { kind: "limb", ...NEW, limb, state: "lost" };
    },
    groups: (harm, context) => details(...limbFields(harm, context)),
  },
  eyes: {
    blank: onHead({ kind: "eyes", ...NEW, eyes: ["left"] }),
    groups: ({ eyes }) =>
      details(
        ...SIDES.map((side) =>
          boxField(labelled(`${side}Eye`), eyes.includes(side), (on) => ({ eyes: toggled(SIDES, eyes, side, on) })),
        ),
      ),
  },
  disfigured: {
    blank: onHead({ kind: "disfigured", ...NEW, charisma: 1 }),
    groups: (harm) => details(numberField(labelled("charisma"), harm.charisma, (charisma) => ({ charisma }), 1, 100)),
  },
  flaw: {
    blank: () => ({ kind: "flaw", ...NEW, name: "", preventable: false }),
    groups: (harm) =>
      details(
        textField<Changes>(labelled("name"), harm.name, (name) => ({ name })),
        boxField(labelled("preventable"), harm.preventable, (preventable) => ({ preventable })),
      ),
  },
  coma: { blank: () => ({ kind: "coma", ...NEW }) },
  paralysis: { blank: () => ({ kind: "paralysis", ...NEW }) },
  bloodInEyes: { blank: onHead({ kind: "bloodInEyes", ...NEW }) },
  winded: {
    blank: ({ age, roundSeconds }) => ({ kind: "winded", ...NEW, from: age, until: age + roundSeconds }),
    groups({ until }, { age, roundSeconds }) {
      const rounds = Math.max(0, Math.ceil((until - age) / roundSeconds));
      return details(numberField(labelled("rounds"), rounds, (count) => ({ until: age + count * roundSeconds }), 1));
    },
  },
  repStatus: {
    blank: () => ({ kind: "repStatus", ...NEW, status: "duckBack" }),
    groups(harm) {
      const statuses = choices("harm.rep", ["duckBack", "outOfFight", "dead"]);
      return details(selectField(labelled("status"), harm.status, statuses, (status) => ({ status })));
    },
  },
  repLost: {
    blank: () => ({ kind: "repLost", ...NEW, points: 1, opponent: null }),
    groups: (harm) => details(numberField(labelled("repLost"), harm.points, (points) => ({ points }), 1, 100)),
  },
};

/** One harm of each kind that this body can have. */
export const blankHarms = (context: HarmFormContext): Harm[] =>
  Object.values(HARM_FORMS).flatMap((form) => form.blank(context) ?? []);

export function harmGroups(harm: Harm, context: HarmFormContext): Group<Changes>[] {
  const form: HarmForm<Harm> = HARM_FORMS[harm.kind];
  return (form.groups?.(harm, context) ?? [])
    .filter(({ fields }) => fields.length)
    .map((group) => ({ ...group, title: t(`harmEditor.group.${group.id}`) }));
}

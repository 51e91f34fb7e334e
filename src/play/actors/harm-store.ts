// Harms as ActiveEffects, or as items where the game system takes no effects, and the one penalty that sums them up.
import { successors } from "../../foundry/bodies.js";
import { effectData, type Embedded, putEmbedded } from "../../foundry/effects.js";
import { MODULE_ID, modulePath } from "../../foundry/module.js";
import { pack, rawFlag, readRecord, recordText, UNREADABLE } from "../../foundry/records.js";
import { inertHtml, t, words } from "../../foundry/text.js";
import { isHidden } from "../../rules/wounds/describe.js";
import { type Harm, harmSchema } from "../../rules/wounds/harm.js";
import { harmLines, harmName, rulesOf } from "../../rules/wounds/kinds/index.js";
import { isPenalty, penaltyOf } from "../../rules/wounds/penalty.js";
import { activeSystem } from "../../systems/registry.js";
import { iconOf } from "./statuses.js";

const PENALTY_ID = "houseDamagePenal";

/** A round of melee costs 1 or 2 Rep. Its icon is that number, so that the loss can be read off the token. */
function repIconOf(harm: Harm): string | null {
  if (harm.kind !== "repLost" || ![1, 2].includes(harm.points)) return null;
  return modulePath(`icons/rep-lost-${harm.points}.svg`);
}

/** What holds one harm. */
type Holder = ActiveEffect.Implementation | Item.Implementation;

const holderType = (): "ActiveEffect" | "Item" => (activeSystem().effects ? "ActiveEffect" : "Item");

const holdersOn = (actor: Actor.Implementation): Holder[] =>
  activeSystem().effects ? actor.effects.contents : actor.items.contents;

/** An item cannot be disabled. */
const isDisabled = (holder: Holder | undefined): boolean => holder instanceof ActiveEffect && holder.disabled;

/** Null where the system has nothing to keep a harm in. */
function holderOf(harm: Harm): Embedded | null {
  const status = rulesOf(harm).status(harm);
  const hidden = isHidden(harm);
  const look = { name: words(harmName(harm)), img: repIconOf(harm) ?? iconOf(hidden ? "hindered" : status) };
  const description = harmLines(harm, null)
    .map((line) => `<p>${inertHtml(words(line.instead ?? line))}</p>`)
    .join("");
  const flags = { harm: pack(harm) };
  if (activeSystem().effects)
    return effectData({ id: harm.id, ...look, description, status: hidden ? null : `${MODULE_ID}-${status}`, flags });
  const item = activeSystem().harmItem?.({ description, showIcon: !hidden });
  return item ? { _id: harm.id, ...look, ...item, flags: { [MODULE_ID]: flags } } : null;
}

/** Whether an actor has a harm, in force or not. */
export const hasHarms = (actor: Actor.Implementation): boolean =>
  holdersOn(actor).some((holder) => !!rawFlag(holder, "harm"));

/** What each holder's record read as. Every change reads all of an actor's harms, some of them several times. */
const parsed = new WeakMap<Holder, { text: unknown; bodies: object; harm: Harm | null }>();

/** The harm is shared between callers, so it must not be changed. Null for an effect that holds none that can be read. */
function harmOf(effect: Holder): Harm | null {
  // A stuck weapon's wielder may have changed shape since.
  const [text, bodies] = [recordText(effect, "harm"), successors()];
  const known = parsed.get(effect);
  if (known && known.text === text && known.bodies === bodies) return known.harm;
  const record = readRecord(effect, "harm", harmSchema);
  const harm = record && record !== UNREADABLE ? { ...record, id: effect.id ?? record.id } : null;
  parsed.set(effect, { text, bodies, harm });
  return harm;
}

/** The harms of an actor's enabled or disabled effects, in the order of their ids. */
function harmsOn(actor: Actor.Implementation, disabled: boolean): Harm[] {
  return holdersOn(actor)
    .flatMap((effect) => (isDisabled(effect) === disabled && harmOf(effect)) || [])
    .sort((a, b) => (a.id < b.id ? -1 : 1));
}

export const activeHarms = (actor: Actor.Implementation): Harm[] => harmsOn(actor, false);
export const suspendedHarms = (actor: Actor.Implementation): Harm[] => harmsOn(actor, true);

/** What must be written so that the actor's one penalty matches these harms. */
function penaltyChanges(
  actor: Actor.Implementation,
  harms: Harm[],
): { type: "ActiveEffect" | "Item"; put: Embedded[]; remove: string[] } {
  const penalty = penaltyOf(harms);
  const standing = actor.effects.get(PENALTY_ID) ?? actor.items.get(PENALTY_ID);
  const { effects } = activeSystem();
  const carrier = (effects ? isPenalty(penalty) : harms.length) ? activeSystem().penalty(actor, penalty, harms) : null;
  if (!carrier || !(effects || "item" in carrier))
    return { type: standing instanceof Item ? "Item" : "ActiveEffect", put: [], remove: standing ? [PENALTY_ID] : [] };
  const flags = { penalty: JSON.stringify(carrier) };
  const look = { name: t("harm.penalty"), img: iconOf("rep-lost") };
  const [type, data] =
    "item" in carrier
      ? (["Item", { _id: PENALTY_ID, ...look, ...carrier.item, flags: { [MODULE_ID]: flags } }] as const)
      : (["ActiveEffect", effectData({ id: PENALTY_ID, ...look, changes: carrier.changes, flags })] as const);
  return { type, put: standing && rawFlag(standing, "penalty") === flags.penalty ? [] : [data], remove: [] };
}

/** Stores and removes harms, and brings the penalty in line. Harmless to repeat. */
export async function writeHarms(
  actor: Actor.Implementation,
  put: Harm[],
  remove: string[],
  suspend: string[] = [],
): Promise<void> {
  const touched = [...put.map(({ id }) => id), ...remove];
  const enabled = put.filter(({ id }) => !isDisabled(actor.effects.get(id)) && !suspend.includes(id));
  const penalty = penaltyChanges(actor, [...activeHarms(actor).filter(({ id }) => !touched.includes(id)), ...enabled]);
  const type = holderType();
  const along = penalty.type === type ? penalty : { put: [], remove: [] };
  const holders = put.flatMap((harm) => {
    const holder = holderOf(harm);
    return holder ? { ...holder, ...(suspend.includes(harm.id) && { disabled: true }) } : [];
  });
  await putEmbedded(actor, type, [...holders, ...along.put], [...remove, ...along.remove]);
  if (penalty.type !== type) await putEmbedded(actor, penalty.type, penalty.put, penalty.remove);
}

/** Removes each harm that is not among `wanted`, or is suspended when it should not be. */
export async function removeOtherHarms(
  actor: Actor.Implementation,
  wanted: Harm[],
  suspend: string[] = [],
): Promise<void> {
  const others = [
    ...activeHarms(actor).filter(({ id }) => !wanted.some((harm) => harm.id === id)),
    ...suspendedHarms(actor).filter(({ id }) => !suspend.includes(id)),
  ];
  await putEmbedded(
    actor,
    holderType(),
    [],
    others.map(({ id }) => id),
  );
}

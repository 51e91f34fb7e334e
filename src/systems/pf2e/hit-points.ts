// pf2e's hit points. Under its Stamina variant, both pools together stand for them.
import { update } from "../../foundry/documents.js";
import type { Damage } from "../../rules/hits/attack.js";
import type { HitPoints } from "../../rules/wounds/patient.js";
import { OUR_CHANGE } from "../d20/healing.js";
import { at, numberAt } from "../data.js";
import { afterLoss } from "../generic/hit-points.js";
import type { Fields, Stamp } from "../types.js";
import { damageRoll, pf2eActor, systemFlag } from "./api.js";
import { deathLifted, setCondition } from "./conditions.js";
import { endDying } from "./dying.js";
import { optionsOf, preview, rollFor } from "./iwr.js";

export const HP = "system.attributes.hp";

const staminaOf = (actor: Actor.Implementation, key: "value" | "max"): number =>
  at(game, "pf2e.settings.variants.stamina") ? (numberAt(actor, `${HP}.sp.${key}`) ?? 0) : 0;

/** With `changes`, as an update with those would leave them. */
export function hitPoints(actor: Actor.Implementation, changes: object = {}): HitPoints | null {
  const expanded = foundry.utils.expandObject(changes);
  const part = (key: string): number => numberAt(expanded, `${HP}.${key}`) ?? numberAt(actor, `${HP}.${key}`) ?? 0;
  const [max, stamina] = [numberAt(actor, `${HP}.max`), staminaOf(actor, "max")];
  // A hazard that cannot be hurt has a maximum of 0.
  if (!max) return null;
  return { value: part("value") + (stamina && part("sp.value")), temp: part("temp"), max: max + stamina };
}

/** Stamina is lost first, and hit points are healed first. */
function fieldsFor(actor: Actor.Implementation, { value, temp, max }: HitPoints): Fields {
  const [stamina, most] = [staminaOf(actor, "value"), staminaOf(actor, "max")];
  const body = numberAt(actor, `${HP}.value`) ?? 0;
  const left = most ? Math.min(value, value < body + stamina ? body : Math.min(max - most, value - stamina)) : value;
  return { [`${HP}.value`]: left, [`${HP}.temp`]: temp, ...(most && { [`${HP}.sp.value`]: value - left }) };
}

export async function setHitPoints(
  actor: Actor.Implementation,
  hp: HitPoints,
  fields: Fields,
  restoring = false,
): Promise<void> {
  const before = hitPoints(actor)?.value ?? 0;
  // pf2e takes the mark of death off whoever's hit points change to more than 0, though a chart may have killed it.
  const staysDead = actor.statuses.has("dead") && (restoring || before > 0);
  await update(actor, { ...fieldsFor(actor, hp), ...fields }, { ...OUR_CHANGE });
  await deathLifted(actor);
  if (staysDead) await setCondition(actor, "dead", true);
  if (hp.value > 0 && !restoring) await endDying(actor, false);
}

/** Runs pf2e's `applyDamage`, without the message that it posts: that has an undo which knows nothing of the wound. */
async function applyDamage(
  actor: Actor.Implementation,
  token: object,
  damage: Damage[],
  stamp: Stamp,
): Promise<boolean> {
  const options = optionsOf(damage);
  // pf2e's own buttons also deal damage to a clone that knows of the attacker. Its one update passes through here.
  const clone = pf2eActor(actor).getContextualClone(options.filter((option) => option.startsWith("origin:")));
  let stamped = false;
  clone.update = (changes, given) => {
    const after = !stamped && hitPoints(actor, changes);
    stamped = true;
    return pf2eActor(actor).update({ ...changes, ...(after && stamp(after)) }, { ...given, ...OUR_CHANGE });
  };
  const roll = await damageRoll(...rollFor(damage)).evaluate();
  const hook = Hooks.on("preCreateChatMessage", (message) => systemFlag(message, "context.type") !== "damage-taken");
  try {
    await clone.applyDamage({ damage: roll, token, rollOptions: new Set([...options, ...clone.getSelfRollOptions()]) });
  } finally {
    Hooks.off("preCreateChatMessage", hook);
  }
  return stamped;
}

export async function deal(actor: Actor.Implementation, damage: Damage[], stamp: Stamp): Promise<void> {
  const before = hitPoints(actor);
  if (!before) return update(actor, stamp({ value: 0, temp: 0, max: 0 }));
  const [token] = actor.getDependentTokens();
  const parts = damage.filter(({ points }) => points > 0);
  // pf2e needs a token, raises 0 points to 1, and deals none to the dead, whom a correction may yet raise.
  if (!token || !parts.length || parts.some(({ direct }) => direct) || pf2eActor(actor).isDead) {
    const after = afterLoss(before, preview(actor, damage), 0);
    return setHitPoints(actor, after, stamp(after));
  }
  // It makes no update where nothing gets through.
  if (!(await applyDamage(actor, token, parts, stamp))) await update(actor, stamp(hitPoints(actor) ?? before));
}

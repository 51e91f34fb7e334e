// Moves a patient from one body to another when a creature changes shape. The new body gets the ledger and the history
// in one write, with a report of the change and a list of pending writes for the harms. The writer does the rest.
import { actorsOfCreature, bodiesOf, homeOf, isVacant, successors } from "../foundry/bodies.js";
import { inUse, update } from "../foundry/documents.js";
import { flagFields, rawFlag, recordFields } from "../foundry/records.js";
import { MODULE_ID } from "../foundry/module.js";
import { type Condition, CONDITIONS, ourConditions } from "../rules/wounds/patient.js";
import type { FormHost, NewShape } from "../systems/forms.js";
import { activeSystem } from "../systems/registry.js";
import { reportFields } from "../systems/reports.js";
import type { Fields } from "../systems/types.js";
import { activeHarms, suspendedHarms } from "./actors/harm-store.js";
import { careOf, ledgerOf } from "./actors/ledger.js";
import { isTracked } from "./actors/wounded-index.js";
import { type PendingWrite, readPendingWrites } from "./apply/pending-writes.js";
import { host } from "./host.js";
import { assertWriter, write } from "./sync/writer.js";

/** A card reaches a creature through this many of its former actors or tokens. */
const KEPT_BODIES = 100;

const RECORDS = ["ledger", "history", "reports", "todo"] as const;

const conditions = (actor: Actor.Implementation): Condition[] => ourConditions(ledgerOf(actor));

/** The writes that give a body the old one's harms and conditions. `stale` are those that we once gave that body. */
function writesFor(old: Actor.Implementation, stale: Condition[]): PendingWrite[] {
  const pending = readPendingWrites(old) ?? [];
  // No GM has been online since the last change of shape, so the old body has yet to get its own.
  if (pending.some((write) => write.kind === "harms" && write.only)) return pending;
  const suspended = suspendedHarms(old);
  const put = [...activeHarms(old), ...suspended];
  const has = (condition: Condition): boolean => activeSystem().hasCondition(old, condition);
  // A condition from a spell is the game system's to carry, since it ends with that spell's effect.
  const carried = CONDITIONS.filter((each) => each === "prone" || (has(each) ? conditions(old) : stale).includes(each));
  return [
    { kind: "harms", put, remove: [], suspend: suspended.map(({ id }) => id), only: true },
    ...carried.map((condition) => ({ kind: "condition", condition, active: has(condition) }) as const),
    ...pending,
  ];
}

/** The fields that make a body the patient that `old` was. */
function patientFields(old: Actor.Implementation, shape: NewShape, stale: Condition[] = []): Fields {
  if (!isTracked(old)) return {};
  return {
    ...Object.fromEntries(RECORDS.map((key) => [`flags.${MODULE_ID}.${key}`, rawFlag(old, key) ?? null])),
    ...flagFields("care", careOf(old)),
    ...reportFields(old, { reshape: { ...shape, from: activeSystem().hitPoints(old) } }),
    ...recordFields("todo", { actor: old.uuid, tasks: writesFor(old, stale) }),
  };
}

/** The flag of a creature's own actor, with two bodies added: one that is not in use, and the one that is. */
function listFields(home: Actor.Implementation, vacant: string, used: string): Fields {
  const others = (bodiesOf(home)?.list ?? []).filter((other) => other !== vacant && other !== used);
  const list = [...others, vacant, used].slice(-KEPT_BODIES);
  return flagFields("bodies", { self: home.uuid, home: null, list });
}

const formFields = (self: string, home: Actor.Implementation, { kept }: NewShape): Fields =>
  flagFields("bodies", { self, home: home.uuid, kept, list: [] });

/** The forms whose patient this client is handing on. One may be deleted before that write is answered. */
const leaving = new WeakSet<Actor.Implementation>();

async function intoActor(old: Actor.Implementation, body: Actor.Implementation, shape: NewShape): Promise<void> {
  const home = homeOf(body);
  const list = listFields(home, old.uuid, body.uuid);
  const fields = { ...patientFields(old, shape, conditions(body)), ...(body === home && list) };
  leaving.add(old);
  try {
    if (shape.to) await activeSystem().setHitPoints(body, shape.to, fields, true);
    else await update(body, fields);
    if (body !== home) await update(home, list);
    // A form that was taken while the module was off.
    if (homeOf(old) !== home && !game.user.isGM) await update(old, formFields(old.uuid, home, shape));
  } finally {
    leaving.delete(old);
  }
}

/** For a change of body that the game system knows nothing of. Hit points go along where both bodies share them. */
function moveInto(old: Actor.Implementation, body: Actor.Implementation): Promise<void> {
  const home = homeOf(body);
  const kept = [old, body].every((each) => each === home || bodiesOf(each)?.kept);
  const [from, own] = [activeSystem().hitPoints(old), activeSystem().hitPoints(body)];
  const to = kept && from && own ? { ...own, value: Math.min(from.value, own.max) } : own;
  return intoActor(old, body, { to, kept, home: body === home });
}

const onActiveScene = ({ id }: Actor.Implementation): boolean =>
  !!game.scenes.active?.tokens.some(({ actorLink, actorId }) => actorLink && actorId === id);

export const formHost: FormHost = {
  intoNewActor(old, id, shape, getsTokens) {
    const [home, self] = [homeOf(old), `Actor.${id}`];
    if (!home.isOwner) return null;
    const { uuid } = inUse(old);
    const used = getsTokens || !onActiveScene(inUse(old));
    void host.guard(() => update(home, used ? listFields(home, uuid, self) : listFields(home, self, uuid)));
    return { ...patientFields(inUse(old), shape), ...formFields(self, home, shape) };
  },
  intoActor,
  inPlace: patientFields,
  intoNewToken(old, shape) {
    const { token } = old;
    if (!token?.parent) return {};
    const list = [...(bodiesOf(token)?.list ?? []), token.uuid, old.uuid].slice(-2 * KEPT_BODIES);
    // The new token's effects are those of long ago, so any of their conditions may be stale.
    const patient = Object.entries(patientFields(old, shape, [...CONDITIONS]));
    return {
      ...flagFields("bodies", { self: token.parent.uuid, list }),
      ...Object.fromEntries(patient.map(([path, value]) => [`delta.${path}`, value])),
    };
  },
  conditions,
  guard: (work) => host.guard(work),
};

/** For `preDeleteActor`. A form that is deleted while in use leaves its patient to the creature's own actor. */
export function beforeActorDeleted(actor: Actor.Implementation): void {
  const home = homeOf(actor);
  if (home !== actor && !isVacant(actor) && !leaving.has(actor)) void host.guard(() => moveInto(actor, home));
}

/** For `preCreateToken`. A pasted token is another creature; one that is restored under its id is the same. */
export function beforeTokenCreated(token: TokenDocument.Implementation, _data: object, options: object): void {
  if (bodiesOf(token) && !Reflect.get(options, "keepId")) token.updateSource(flagFields("bodies", null));
}

/** On the writer: a creature uses the body that stands on the active scene, where only another of its bodies does. */
async function followTokens(): Promise<void> {
  for (const home of game.actors.filter((actor) => !!bodiesOf(actor)?.list.length)) {
    const bodies = actorsOfCreature(home);
    const [used, standing] = [bodies.at(-1), bodies.findLast(onActiveScene)];
    if (!used || !standing || standing === used || leaving.has(used)) continue;
    assertWriter();
    await moveInto(used, standing);
  }
}

/** For a token that comes, goes or is given another actor, and for a newly active scene. */
export function onStageChanged(): void {
  if (game.user.isGM && successors().size) write(followTokens);
}

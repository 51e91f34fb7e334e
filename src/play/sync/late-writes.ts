// Taking back a write that a former writer had already sent when it was displaced.
//
// Foundry's server stores whatever arrives, so such a write can land on top of newer ones. Each of the writer's writes
// therefore names its tab, and GM tabs remember how the latest documents stood. Once a late write is taken back, all
// is as if its tab had closed just before it.
import { isActor, update } from "../../foundry/documents.js";
import { MODULE_ID } from "../../foundry/module.js";
import { same } from "../../rules/ids.js";
import { unlessRefused } from "../../rules/refusal.js";
import { activeSystem } from "../../systems/registry.js";
import type { Fields } from "../../systems/types.js";
import { assertWriter, isHolder, isWriter, startOver, workingTab } from "./writer.js";

type Written = Actor.Implementation | ActiveEffect.Implementation | Item.Implementation | ChatMessage.Implementation;
type Action = "create" | "update" | "delete";

/** The flags that only the writer sets. */
const KEYS = ["ledger", "history", "todo", "harm", "penalty", "card", "done"];
const REMEMBERED = 300;

/** By UUID, the latest last: each document as it should stand, or null where it should be gone. */
const known = new Map<string, object | null>();
/** The documents that a late write has changed, each with the paths that it set. */
const spoiled = new Map<string, { document: Written; paths: string[] }>();
let writesSinceLate = 0;

const hasFlag = (data: object, keys: string[]): boolean =>
  keys.some((key) => foundry.utils.hasProperty(data, `flags.${MODULE_ID}.${key}`));

/** An actor's items and effects are left out, since no write of ours to the actor itself holds them. */
function copyOf(document: Written): object {
  const source: { system?: unknown; flags: unknown } = document._source;
  const { system, flags } = source;
  return foundry.utils.deepClone(document instanceof Actor ? { system, flags } : source);
}

function remember(uuid: string, data: object | null): void {
  known.delete(uuid);
  known.set(uuid, data);
  const [oldest = ""] = known.keys();
  if (known.size <= REMEMBERED) return;
  known.delete(oldest);
  spoiled.delete(oldest);
}

/** Before a write from this tab: if a job makes it, puts this tab's name into its options. `data` is what it sets, or the document itself. */
export function signWrite(document: Written, data: object, options: object): void {
  const tab = workingTab();
  if (!tab || !hasFlag(data, KEYS)) return;
  Object.assign(options, { [MODULE_ID]: tab });
  const { uuid } = document;
  // One that is still to be created has nothing to remember.
  if (uuid && document.id && !known.has(uuid) && fromUuidSync(uuid)) remember(uuid, copyOf(document));
}

/** Whether a write, by its options, was made by the job that this tab is running as the writer. */
export const isOwnWrite = (options: object): boolean =>
  isWriter() && workingTab() !== undefined && Reflect.get(options, MODULE_ID) === workingTab();

function onWritten(action: Action, document: Written, changes: object, options: object, user: string): void {
  const { uuid } = document;
  if (!game.user.isGM || !uuid) return;
  const tab: unknown = Reflect.get(options, MODULE_ID);
  const late = typeof tab === "string" && !isHolder(tab) && !!game.users.get(user)?.isGM;
  const before = known.get(uuid);
  if (typeof tab === "string") writesSinceLate = late ? 0 : writesSinceLate + 1;
  // The writer may have sent one write before it saw the late one. By its second it has restored what it could, so
  // other tabs can forget the damage.
  if (writesSinceLate > 1 && !isWriter()) spoiled.clear();
  if (late && before !== undefined) {
    const paths = Object.keys(foundry.utils.flattenObject(action === "create" ? copyOf(document) : changes));
    spoiled.set(uuid, { document, paths: [...(spoiled.get(uuid)?.paths ?? []), ...paths] });
  } else if (before && action === "update" && spoiled.has(uuid)) {
    foundry.utils.mergeObject(before, foundry.utils.deepClone(changes));
  } else if (before !== undefined || hasFlag(document._source, [...KEYS, "request"])) {
    spoiled.delete(uuid);
    remember(uuid, action === "delete" ? null : copyOf(document));
  }
  if (late) startOver();
}

export const onCreated = (document: Written, options: object, user: string): void =>
  onWritten("create", document, {}, options, user);
export const onUpdated = (document: Written, changes: object, options: object, user: string): void =>
  onWritten("update", document, changes, options, user);
export const onDeleted = (document: Written, options: object, user: string): void =>
  onWritten("delete", document, {}, options, user);

/** A path with its value. A record is taken whole, so that one which was not there becomes null. */
function fieldAt(data: object, path: string): [string, unknown] {
  const whole = path.startsWith("flags.") ? path.split(".", 3).join(".") : path;
  return [whole, foundry.utils.getProperty(data, whole) ?? null];
}

/** Hit points go back through the adapter, so that the game system takes it for neither healing nor damage. */
async function restoreActor(actor: Actor.Implementation, fields: Fields): Promise<void> {
  const system = activeSystem();
  // The typings do not know paths that are built at run time.
  const restored = actor.clone(fields as never, { keepId: true });
  const [now, wanted] = [actor, restored].map((one) => unlessRefused(() => system.hitPoints(one)));
  if (wanted && !same(now, wanted)) await system.setHitPoints(actor, wanted, fields, true);
  else await update(actor, fields);
}

async function restore(uuid: string, { parent, documentName }: Written, paths: string[]): Promise<void> {
  const wanted = known.get(uuid);
  const document: unknown = fromUuidSync(uuid);
  const isPart = document instanceof ActiveEffect || document instanceof Item;
  if (document instanceof Actor || isPart || document instanceof ChatMessage) {
    if (!wanted) return void (await document.delete());
    const entries = paths.filter((path) => !path.startsWith("_")).map((path) => fieldAt(wanted, path));
    const fields = Object.fromEntries(entries);
    await (isActor(document) ? restoreActor(document, fields) : update(document, fields));
  } else if (wanted && parent instanceof Actor && fromUuidSync(parent.uuid)) {
    // The typings do not know that this is an effect's or an item's own source.
    await parent.createEmbeddedDocuments(documentName === "Item" ? "Item" : "ActiveEffect", [wanted as never], {
      keepId: true,
    });
  }
}

/** The writer's first job, before it reads anything. */
export async function takeBackLateWrites(): Promise<void> {
  for (const [uuid, { document, paths }] of [...spoiled]) {
    assertWriter();
    await restore(uuid, document, paths);
    assertWriter();
    spoiled.delete(uuid);
  }
}

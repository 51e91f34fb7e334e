// ActiveEffects and embedded items, in either generation's shape.
import { isV14, MODULE_ID } from "./module.js";

export interface EffectChange {
  key: string;
  type: "add" | "multiply" | "override" | "upgrade" | "downgrade";
  value: string | number;
  priority?: number;
}

export interface EffectSpec {
  id: string;
  name: string;
  img: string;
  /** HTML. */
  description?: string;
  /** A status puts the icon on the token. */
  status?: string | null;
  changes?: EffectChange[];
  /** Our own flags. */
  flags: Record<string, unknown>;
}

export interface Embedded {
  _id: string;
  flags: object;
  name: string;
  img: string;
}

const V13_MODES = { multiply: 1, add: 2, downgrade: 3, upgrade: 4, override: 5 };
const ICON = { never: 0, always: 2 };

export function effectData({ id, name, img, description = "", status, changes, flags }: EffectSpec): Embedded {
  const shape = isV14()
    ? {
        showIcon: status ? ICON.always : ICON.never,
        ...(changes && { system: { changes: changes.map((change) => ({ phase: "initial", ...change })) } }),
      }
    : changes && {
        changes: changes.map(({ type, value, ...rest }) => ({ ...rest, mode: V13_MODES[type], value: String(value) })),
      };
  const data = {
    _id: id,
    name,
    img,
    description,
    statuses: status ? [status] : [],
    transfer: false,
    flags: { [MODULE_ID]: flags },
  };
  return { ...data, ...shape };
}

/** Makes these embedded documents exist as given, and those in `remove` not. Harmless to repeat. */
export async function putEmbedded(
  actor: Actor.Implementation,
  type: "ActiveEffect" | "Item",
  put: Embedded[],
  remove: string[],
): Promise<void> {
  const has = (id: string): boolean => (type === "Item" ? actor.items : actor.effects).has(id);
  // The typings know neither a system's data nor v14's shape.
  const some = (existing: boolean): never[] => put.filter(({ _id }) => has(_id) === existing) as never[];
  const [changed, created] = [some(true), some(false)];
  if (created.length) await actor.createEmbeddedDocuments(type, created, { keepId: true });
  if (changed.length) await actor.updateEmbeddedDocuments(type, changed);
  if (remove.some(has)) await actor.deleteEmbeddedDocuments(type, remove.filter(has));
}

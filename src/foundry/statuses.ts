// The configured statuses. They are an array on v13. On v14 they are an array proxy, or a system's plain object by id.

export interface Status {
  id: string;
  /** The id of the effect that core makes for it, and the only one by which core knows that it is on. */
  _id: string;
  name: string;
  img: string;
  /** Whether the token HUD offers it. */
  hud: boolean;
  flags?: object;
}

type Listed = Partial<Status>;

// The typings know the array alone, and no flags of ours.
const configured = (): Listed[] | Record<string, Listed> => CONFIG.statusEffects as Listed[];

export const findStatus = (id: string): Listed | undefined =>
  Object.values(configured()).find((status) => status.id === id);

/** Harmless to repeat. */
export function addStatus(status: Status): void {
  const statuses = configured();
  if (findStatus(status.id)) return;
  if (Array.isArray(statuses)) statuses.push(status);
  else statuses[status.id] = status;
}

/** Harmless to repeat. */
export function removeStatus({ id }: Status): void {
  const statuses = configured();
  const found = findStatus(id);
  if (!found) return;
  if (Array.isArray(statuses)) statuses.splice(statuses.indexOf(found), 1);
  else Reflect.deleteProperty(statuses, id);
}

// The numbers that the GM gives: in a profile, or by the world's data paths.
import { Refusal } from "../rules/refusal.js";
import { asNumber } from "./data.js";
import { followToNumber, type PathKey, worldPath } from "./paths.js";
import { actorProfile, itemProfile, type Value } from "./profile.js";

type Profiled = Actor.Implementation | Item.Implementation;

/** A number that the GM gave, and its full path unless it was given as a plain number. */
export interface Given {
  value: number;
  path: string | null;
}

function locate(document: Profiled, value: Value): Given {
  const number = asNumber(value);
  const given = number === null ? followToNumber(document, String(value)) : { value: number, path: null };
  if (given) return given;
  // An attacker's client reads its target's numbers too, and must not learn the true name.
  throw new Refusal("path.wrong", { path: value, name: document.isOwner ? document.name : { key: "path.theTarget" } });
}

/** A number, or the number at a data path. A wrong path is refused by name. */
export const readValue = (document: Profiled, value: Value): number => locate(document, value).value;

/** What the profile or else the world's path gives. A world's path need not fit every actor and item. */
export function givenValue(document: Profiled, key: PathKey): Given | null {
  const own = (document instanceof Actor ? actorProfile(document) : itemProfile(document)).values[key];
  if (own !== undefined && own !== "") return locate(document, own);
  const path = worldPath(key);
  const number = asNumber(path);
  if (number !== null) return { value: number, path: null };
  return path ? followToNumber(document, path) : null;
}

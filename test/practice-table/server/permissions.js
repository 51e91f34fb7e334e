// What a player may write. The typings' permission metadata confirms that an owner may change an actor and its items
// and effects, and delete a message or a macro. For creating messages and macros, and for changing walls, combats and
// combatants, it only names private tests: those rules here are unconfirmed. Players may do less than in Foundry,
// where they can add their own combatants.
import { isGM, OWNER, ownershipLevel, turnOrder } from "../shared/ownership.js";

const only = (changes, ...keys) => Object.keys(changes).every((key) => key === "_id" || keys.includes(key));

/** The world setting `core.permissions` lists the roles that have each (`USER_PERMISSIONS` in common/constants.d.mts). */
const GRANTED = { createActor: "ACTOR_CREATE", createToken: "TOKEN_CREATE", deleteToken: "TOKEN_DELETE" };

function isGranted(store, { role }, permission) {
  const setting = permission && store.data.settings.find(({ key }) => key === "core.permissions");
  return Boolean(setting && JSON.parse(setting.value)[permission]?.includes(role));
}

/** Whether `user` may do `action` to the `{ type, source, parent }` in `target`. */
export function mayWrite(store, user, action, target, changes) {
  if (isGM(user)) return true;
  const { type, source, parent } = target;
  const owns = (found) => ownershipLevel(store, user, found) === OWNER;
  if (action === "create" && (type === "ChatMessage" || type === "Macro")) return source.author === user._id;
  if (isGranted(store, user, GRANTED[action + type])) return type === "Actor" || owns(target);
  if (action !== "update") return (["ChatMessage", "Macro"].includes(type) || inActor(target)) && owns(target);
  if (["ownership", "author", "role"].some((key) => key in changes)) return false;
  if (type === "Wall") return source.door === 1 && source.ds !== 2 && changes.ds !== 2 && only(changes, "ds");
  if (type === "Combatant") return owns(target) && only(changes, "initiative", "defeated", "flags", "system");
  if (type === "Combat") {
    const current = source.combatants.toSorted(turnOrder)[source.turn];
    return Boolean(current) && owns({ type: "Combatant", source: current, parent }) && only(changes, "round", "turn");
  }
  return owns(target);
}

const inActor = ({ parent }) => parent?.type === "Actor" || parent?.type === "Item";

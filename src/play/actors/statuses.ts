// Our token statuses: their icons, and how they are offered to core.
import { MODULE_ID } from "../../foundry/module.js";
import { pack } from "../../foundry/records.js";
import { addStatus, removeStatus, type Status } from "../../foundry/statuses.js";
import { REP_STATUSES } from "../../rules/wounds/kinds/index.js";
import type { HarmStatus } from "../../rules/wounds/kinds/types.js";
import { activeSystem } from "../../systems/registry.js";

/** Each needs an `_id`: dnd5e 6.0 mistakes any new effect for a status that lacks one. The icons are core's. */
const LOOKS: Record<HarmStatus, { _id: string; icon: string }> = {
  bleeding: { _id: "hdStatusBleeding", icon: "blood" },
  wounded: { _id: "hdStatusWounded0", icon: "degen" },
  maimed: { _id: "hdStatusMaimed00", icon: "bones" },
  hindered: { _id: "hdStatusHindered", icon: "daze" },
  "rep-lost": { _id: "hdStatusRepLost0", icon: "downgrade" },
  "obviously-dead": { _id: "hdStatusRepDead0", icon: "skull" },
  "out-of-the-fight": { _id: "hdStatusRepOut00", icon: "unconscious" },
  "duck-back": { _id: "hdStatusDuckBack", icon: "shield" },
};

export const iconOf = (key: HarmStatus): string => `icons/svg/${LOOKS[key].icon}.svg`;

/** The Rep results can also be set by hand, from the token HUD. */
export const STATUSES: Status[] = Object.entries(LOOKS).map(([key, { _id, icon }]) => {
  const status = Object.entries(REP_STATUSES).find(([, its]) => its === key)?.[0];
  return {
    id: `${MODULE_ID}-${key}`,
    _id,
    name: status ? `HOUSE_DAMAGE.harm.rep.${status}` : `HOUSE_DAMAGE.harm.status.${key}`,
    img: `icons/svg/${icon}.svg`,
    hud: !!status,
    ...(status && { flags: { [MODULE_ID]: { harm: pack({ kind: "repStatus", id: "", hit: null, status }) } } }),
  };
});

/** Lists all our statuses where the game system takes our effects, and none elsewhere. */
export function registerStatuses(): void {
  for (const status of STATUSES) (activeSystem().effects ? addStatus : removeStatus)({ ...status });
}

/** The effects in force that show this status and no other. Core knows only the one under the status's own `_id`. */
export const effectsShowing = (actor: Actor.Implementation, { id }: Status): ActiveEffect.Implementation[] =>
  actor.effects.filter(({ disabled, statuses }) => !disabled && statuses.size === 1 && statuses.has(id));

/** For `preCreateActiveEffect`: false where core would switch on a status that a card has already set. */
export function isStatusNew({ id, parent }: ActiveEffect.Implementation): boolean {
  const status = STATUSES.find(({ _id }) => _id === id);
  return !status || !(parent instanceof Actor) || !effectsShowing(parent, status).length;
}

// dnd5e's death saves, and the conditions that dnd5e 6 can set at 0 hit points by itself.
import { foreignSetting } from "../../foundry/settings.js";
import { DEATH_SAVES } from "../../rules/wounds/damage/dying.js";
import type { HitPoints } from "../../rules/wounds/patient.js";
import { at, numberAt, textAt, textsAt } from "../data.js";
import type { Creature, Fields } from "../types.js";
import { actor5e, item5e } from "./shapes.js";

const DEATH = "system.attributes.death";

/** How long dnd5e is given to set or clear its conditions, in milliseconds. Another module may have stopped it. */
const PATIENCE = 1500;

/** Whether a form, or its data, keeps something of the former body's. */
export const keeps = (form: object, what: string): boolean =>
  textsAt(form, "flags.dnd5e.transformOptions.keep").includes(what);

const isImportant = (actor: Actor.Implementation): boolean => !!actor5e(actor).system.traits?.important;

/** dnd5e's sheets give death saves to a character, and to an NPC that is marked as important or has class levels. */
export function atZeroOf(actor: Actor.Implementation): Creature["atZero"] {
  const { type } = actor5e(actor);
  const isForm = !!at(actor.flags, "dnd5e.isPolymorphed");
  if (isForm && !keeps(actor, "hp") && !keeps(actor, "self")) return "reverts";
  if (type !== "npc") return type === "character" ? "deathSaves" : undefined;
  // dnd5e can give a form a class of its own, only to keep its proficiency bonus.
  const own = (isForm && game.actors.get(textAt(actor.flags, "dnd5e.originalActor"))) || actor;
  return isImportant(own) || own.items.some((item) => item5e(item).type === "class") ? "deathSaves" : "defeated";
}

/** The death saves of one at 0 hit points. dnd5e leaves Stable on after healing, so that is read at any. */
export function dyingOf(actor: Actor.Implementation): Pick<HitPoints, "failed" | "made" | "stable"> {
  const atZero = !actor5e(actor).system.attributes?.hp?.value;
  const [failed, made] = ["failure", "success"].map((key) => atZero && numberAt(actor, `${DEATH}.${key}`));
  return { ...(failed && { failed }), ...(made && { made }), ...(actor.statuses.has("stable") && { stable: true }) };
}

/** Above 0 hit points dnd5e clears the counts itself. */
export const deathSaveFields = (actor: Actor.Implementation, { value, failed = 0, made = 0 }: HitPoints): Fields =>
  value <= 0 && at(actor, DEATH) ? { [`${DEATH}.failure`]: failed, [`${DEATH}.success`]: made } : {};

/** Whether dnd5e 6 has yet to do what its setting `autoApplyDowned` asks after a change of hit points. */
function isUnfinished(actor: Actor.Implementation, mode: unknown): boolean {
  const { type, system } = actor5e(actor);
  if (system.attributes?.hp?.value) return actor.effects.some(({ flags }) => !!at(flags, "dnd5e.autoDowned"));
  if (!actor.inCombat || actor.statuses.has("dead")) return false;
  if (type === "npc" && !isImportant(actor)) return true;
  if (type === "npc" ? mode === "deadOnly" : type !== "character" || mode !== "all") return false;
  const missing = (status: string): boolean => !actor.statuses.has(status) && !system.traits?.ci?.value.has(status);
  return dyingOf(actor).failed === DEATH_SAVES || missing("unconscious") || missing("prone");
}

/** Waits for dnd5e 6 to set or clear Dead and Unconscious, which nothing awaits, so that we do not do it as well. */
export async function leaveDownedToSystem(actor: Actor.Implementation): Promise<void> {
  // The typings know only the keys that were declared to them.
  const known = game.settings.settings.has("dnd5e.autoApplyDowned" as never);
  const mode = known ? foreignSetting("dnd5e", "autoApplyDowned") : "none";
  const until = performance.now() + PATIENCE;
  while (mode !== "none" && isUnfinished(actor, mode) && performance.now() < until) {
    await new Promise<void>((resolve) => {
      const finish = (): void => {
        clearTimeout(timer);
        Hooks.off("createActiveEffect", finish);
        Hooks.off("deleteActiveEffect", finish);
        resolve();
      };
      const timer = setTimeout(finish, until - performance.now());
      Hooks.on("createActiveEffect", finish);
      Hooks.on("deleteActiveEffect", finish);
    });
  }
}

// Modern20's own damage for an attack of ours: the Damage button, the roll that it posts, and that roll's buttons.
import { update } from "../../foundry/documents.js";
import { flagFields, rawFlag } from "../../foundry/records.js";
import { cardIdFor } from "../../rules/ids.js";
import { chosenActors, type ExpectChange, pointsOf } from "../outside-changes.js";
import { attackOf, replacedBy, shotsOf } from "../shots.js";
import type { Host } from "../types.js";
import { flagOf } from "./report.js";

type Message = ChatMessage.Implementation;

/** Whether our card has an attack as a miss, whatever Modern20 made of it. */
export const misses = (attack: string | null): boolean => shotsOf(attack)[0]?.hits === false;

/** Whether a damage roll must no longer be applied, because its attack has been redone or corrected since. */
export function isOvertaken(damage: Message): boolean {
  const [shot] = shotsOf(attackOf(damage));
  return !!shot && (shot.ours || shot.hits === false);
}

/** Names its attack on a damage roll that is about to be posted. */
export function noteAttack(damage: Message, attack: Message): void {
  if (attack.id && rawFlag(attack, "request") && damage.speaker.actor === attack.speaker.actor)
    damage.updateSource(flagFields("damageOf", attack.id));
}

/** For a click on one of a damage roll's buttons, which have nothing but their untranslated labels. */
export function reportApplied(expectChange: ExpectChange, damage: Message, button: HTMLElement): void {
  const total = Math.floor(damage.rolls[0]?.total ?? 0);
  const heals = button.textContent === "Heal";
  expectChange(chosenActors(), (change, actor) => ({
    points: pointsOf(heals ? -total : total, change),
    ...(!heals && replacedBy(shotsOf(attackOf(damage)), actor)),
  }));
}

/**
 * Modern20 offers no Damage button on what it judged a miss. Where our card disagrees with its verdict, that is taken
 * off its message, which then offers the button as if nobody had been targeted. The GM who wrote the card does it.
 */
export function dropWrongVerdicts(host: Host): void {
  async function compare(card: Message, user: string): Promise<void> {
    if (user !== game.user.id || !rawFlag(card, "card")) return;
    const attack = game.messages.contents.findLast(({ id }) => cardIdFor(id) === card.id);
    const [verdict, shot] = attack ? [flagOf(attack, "hit.hit"), shotsOf(attack.id)[0]] : [];
    // Where the damage is ours, the button is not needed, and the write is saved.
    if (!attack || !shot || shot.ours || typeof verdict !== "boolean" || shot.hits !== !verdict) return;
    await update(attack, { "flags.modern20.hit": null });
  }
  Hooks.on("createChatMessage", (card, _options, user) => void host.guard(() => compare(card, user)));
  Hooks.on("updateChatMessage", (card, _changes, _options, user) => void host.guard(() => compare(card, user)));
}

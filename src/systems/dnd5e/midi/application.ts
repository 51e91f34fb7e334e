// On the client that applies Midi's damage, be it at once, from its damage card or from the tray: lets a waiting hit's
// damage through once, and then has the hit land. Midi's Undo and Apply buttons become our Undo and Redo.
import { notify, t } from "../../../foundry/text.js";
import type { Delivery } from "../../../rules/hand-over.js";
import { type HitPoints, totalHp } from "../../../rules/wounds/patient.js";
import { afterLoss } from "../../generic/hit-points.js";
import { reportFields, reportsOn } from "../../reports.js";
import type { Fields, Host } from "../../types.js";
import { hitPoints } from "../hit-points.js";
import { type Mark, markOf } from "./numbers.js";
import { type CardHit, type Cards, listen } from "./shapes.js";

const HP = "system.attributes.hp";

const afterUpdates = (before: HitPoints, updates: Fields): HitPoints => ({
  ...before,
  value: Number(updates[`${HP}.value`]),
  temp: Number(updates[`${HP}.temp`]),
});

/** Whether this is the button that takes Midi's damage back. Damage that an actor absorbs as healing is not. */
const reverses = (amount: number, mark: Mark, before: HitPoints, after: HitPoints): boolean =>
  mark.points > 0 && (amount < 0 || (amount === 0 && after.temp === mark.temp && after.temp > before.temp));

/**
 * The damage, before hit points stopped at 0, that leads to `after`; undefined if none that we know of does. The
 * buttons on Midi's damage card tell only the hit points that it took.
 */
function explained(amount: number, mark: Mark, before: HitPoints, after: HitPoints): number | undefined {
  const isOther = amount > before.value && amount + mark.temp !== mark.points;
  return (isOther ? [amount] : [mark.points, amount]).find((points) => {
    const { value, temp } = afterLoss(before, points, 0);
    return points >= 0 && value === after.value && temp === after.temp;
  });
}

/** Midi's Apply button sets hit points to what they would have been when its card was made. Since then they may have moved. */
function bringUpToDate(actor: Actor.Implementation, amount: number, mark: Mark, updates: Fields): void {
  const before = hitPoints(actor);
  if (!before || amount < 0) return;
  const after = afterUpdates(before, updates);
  if (reverses(amount, mark, before, after)) return;
  // The button's amount leaves out the temporary hit points of then, which may be gone by now.
  const lacksTemp = before.temp !== mark.temp && amount === Math.max(0, mark.points - mark.temp);
  if (!lacksTemp && explained(amount, mark, before, after) !== undefined) return;
  const { value, temp } = afterLoss(before, amount > 0 && after.value > 0 ? amount + mark.temp : mark.points, 0);
  Object.assign(updates, { [`${HP}.value`]: value, [`${HP}.temp`]: temp });
}

/** Midi's own damage for a hit, if that has been applied and not taken back. */
function ownDamage(actor: Actor.Implementation, { id }: CardHit): number | undefined {
  const points = reportsOn(actor).findLast(({ report }) => report.replacedBy === id)?.report.points;
  return points && points > 0 ? points : undefined;
}

export function followApplication(host: Host, cards: Cards): void {
  /** By actor: the delivery to send once its update has been stored. */
  const sending = new Map<string, { source: string; delivery: Delivery }>();

  /** Returns whether Midi may go on. */
  function beforeWaiting(
    actor: Actor.Implementation,
    hit: CardHit,
    mark: Mark,
    points: number,
    updates: Fields,
  ): boolean {
    const { source, given, added, halved } = mark;
    const applied = ownDamage(actor, hit);
    const delivery = { hit: hit.id, given, added, halved, points: applied ?? points, applied: !hit.held };
    if (hit.held || applied) {
      void host.guard(() => cards.deliver(source, delivery));
      return false;
    }
    // The hit counts the failed death saves itself.
    Reflect.deleteProperty(updates, "system.attributes.death.failure");
    Object.assign(updates, reportFields(actor, { points, replacedBy: hit.id }));
    sending.set(actor.uuid, { source, delivery });
    return true;
  }

  // This comes before other modules have changed the update, as an Arcane Ward does.
  listen(
    host,
    "dnd5e.preApplyDamage",
    (actor, amount, updates, options) => {
      const mark = markOf(options);
      if (mark && cards.hitOn(mark.source, actor)?.state === "waiting") bringUpToDate(actor, amount, mark, updates);
    },
    { first: true },
  );

  listen(host, "dnd5e.preApplyDamage", (actor, amount, updates, options) => {
    const mark = markOf(options);
    const hit = mark && cards.hitOn(mark.source, actor);
    const before = hit && hitPoints(actor);
    if (!before) return true;
    const after = afterUpdates(before, updates);
    const isReverse = reverses(amount, mark, before, after);
    const points = Math.floor(explained(amount, mark, before, after) ?? Math.max(0, totalHp(before) - totalHp(after)));
    const setUndone = (undone: boolean): void => void host.guard(() => cards.undo(mark.source, hit.id, undone));
    switch (hit.state) {
      case "waiting":
        return !isReverse && beforeWaiting(actor, hit, mark, points, updates);
      case "landed":
        if (isReverse) setUndone(true);
        else if (mark.points) notify("info", t("dnd5e.dealtToOne"));
        return false;
      case "undone":
        if (!isReverse) setUndone(false);
        return false;
      case "theirs":
      case "theirsNoCritical": {
        // If the hit becomes ours, as by the GM's ruling of a critical, it takes the place of this damage and of its undo.
        const change = isReverse && ownDamage(actor, hit) ? totalHp(before) - totalHp(after) : points;
        if (change) Object.assign(updates, reportFields(actor, { points: change, replacedBy: hit.id }));
        return true;
      }
    }
  });

  listen(host, "dnd5e.applyDamage", (actor, _amount, options) => {
    const sent = sending.get(actor.uuid);
    if (!sent || markOf(options)?.source !== sent.source) return undefined;
    sending.delete(actor.uuid);
    return cards.deliver(sent.source, sent.delivery);
  });
}

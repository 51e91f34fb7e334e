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

/** The damage before hit points stopped at 0. The buttons on Midi's damage card tell only the hit points that it took. */
function pointsOf(amount: number, mark: Mark, before: HitPoints, after: HitPoints): number {
  const explains = (points: number): boolean => {
    const { value, temp } = afterLoss(before, points, 0);
    return points >= 0 && value === after.value && temp === after.temp;
  };
  const told = amount > before.value ? [amount] : [mark.points, amount];
  return Math.floor(told.find(explains) ?? Math.max(0, totalHp(before) - totalHp(after)));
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
    const applied = reportsOn(actor).find(({ report }) => report.replacedBy === hit.id)?.report;
    const delivery = { hit: hit.id, given, added, halved, points: applied?.points ?? points, applied: !hit.held };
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

  listen(host, "dnd5e.preApplyDamage", (actor, amount, updates, options) => {
    const mark = markOf(options);
    const hit = mark && cards.hitOn(mark.source, actor);
    const before = hit && hitPoints(actor);
    if (!before) return true;
    const after = { ...before, value: Number(updates[`${HP}.value`]), temp: Number(updates[`${HP}.temp`]) };
    const reverses = amount < 0 || (amount === 0 && mark.points > 0 && after.temp > before.temp);
    const points = pointsOf(amount, mark, before, after);
    const setUndone = (undone: boolean): void => void host.guard(() => cards.undo(mark.source, hit.id, undone));
    switch (hit.state) {
      case "waiting":
        return beforeWaiting(actor, hit, mark, points, updates);
      case "landed":
        if (reverses) setUndone(true);
        else if (mark.points) notify("info", t("dnd5e.dealtToOne"));
        return false;
      case "undone":
        if (!reverses) setUndone(false);
        return false;
      case "theirs":
      case "theirsNoCritical":
        // If the hit becomes ours, as by the GM's ruling of a critical, it takes this damage's place.
        if (points) Object.assign(updates, reportFields(actor, { points, replacedBy: hit.id }));
        return true;
    }
  });

  listen(host, "dnd5e.applyDamage", (actor, _amount, options) => {
    const sent = sending.get(actor.uuid);
    if (!sent || markOf(options)?.source !== sent.source) return undefined;
    sending.delete(actor.uuid);
    return cards.deliver(sent.source, sent.delivery);
  });
}

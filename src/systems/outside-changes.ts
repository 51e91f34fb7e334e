// Tying what we know of some damage or healing that is not ours to the update that carries it out.
import { isActor } from "../foundry/documents.js";
import { unlessRefused } from "../rules/refusal.js";
import { type HitPoints, totalHp } from "../rules/wounds/patient.js";
import type { Report } from "../rules/history/report.js";
import { asNumber, at, setFields } from "./data.js";
import { afterLoss, hitPointPath } from "./generic/hit-points.js";
import { reportFields } from "./reports.js";
import type { Fields, GameSystem, Host } from "./types.js";

/** An update of hit points that is about to be sent. */
export interface HpChange {
  before: HitPoints;
  after: HitPoints;
  /** Whether these hit points can go below 0. */
  negative: boolean;
}

/** How long an update is waited for. The system may open a dialog first. */
const PATIENCE = 120_000;

function outcomeOf({ points = 0, atMost = Infinity }: Report, { before, negative }: HpChange): HitPoints {
  if (points > 0) return afterLoss(before, points, negative ? -Infinity : 0);
  return { ...before, value: Math.min(atMost, Math.max(before.value, Math.min(before.max, before.value - points))) };
}

/** The fields that note a report. None unless it explains the update, which a module or a dialog may have altered. */
export function checkedReport(actor: Actor.Implementation, report: Report | null, change: HpChange): Fields {
  if (!report || (!report.points && report.atMost === undefined)) return {};
  const { value, temp } = outcomeOf(report, change);
  return value === change.after.value && temp === change.after.temp ? reportFields(actor, report) : {};
}

/**
 * The points of some damage or healing on a system that clamps only healing. `offered` is what its button said, which
 * counts where the maximum hides how much was healed.
 */
export function pointsOf(offered: number, { before, after }: HpChange): number {
  const lost = totalHp(before) - totalHp(after);
  if (offered >= 0) return Math.max(0, lost);
  return Math.min(0, lost, after.value >= after.max ? offered : 0);
}

type ReportFor = (change: HpChange, actor: Actor.Implementation) => Report | null;

/** Has the next change that this client makes to each actor's hit points carry a report. Null stands for any actor. */
export type ExpectChange = (actors: (Actor.Implementation | null)[], report: ReportFor) => void;

/** For a system that tells the amount before its update. `read` gives null for an update of something else. */
export function watchChanges(
  host: Host,
  read: (actor: Actor.Implementation, changes: object) => HpChange | null,
): ExpectChange {
  const expected = new Map<string | null, { report: ReportFor; until: number }>();
  Hooks.on("preUpdateActor", (actor, changes, options) => {
    host.guard(() => {
      const key = expected.has(null) ? null : actor.uuid;
      const waiting = expected.get(key);
      const change = waiting && !at(options, "houseDamage") && unlessRefused(() => read(actor, changes));
      if (!change) return;
      expected.delete(key);
      if (performance.now() > waiting.until) return;
      setFields(changes, checkedReport(actor, waiting.report(change, actor), change));
    });
  });
  return (actors, report) => {
    for (const actor of actors) expected.set(actor?.uuid ?? null, { report, until: performance.now() + PATIENCE });
  };
}

/** The actors whose tokens this user targets or has selected, to which a system's Apply button may go. */
export const chosenActors = (): Actor.Implementation[] =>
  [...game.user.targets, ...(canvas.tokens?.controlled ?? [])].flatMap(({ actor }) => (actor?.isOwner ? actor : []));

/** Reports a number such as -12 or +5 that is typed into a token's bar, where core itself carries it out. */
export function reportTokenBars(host: Host, system: () => GameSystem): void {
  // Core passes the actor as well, which the typings leave out and a system's own version of this call may too.
  Hooks.on("modifyTokenAttribute", (...args) => {
    host.guard(() => {
      const [{ value, isDelta }, updates] = args;
      const actor = at(args, "2");
      if (!isDelta || !isActor(actor)) return;
      const left = asNumber(updates[unlessRefused(() => hitPointPath(actor)) ?? ""]);
      const before = left !== null && system().hitPoints(actor);
      if (!before) return;
      const change = { before, after: { ...before, value: left }, negative: system().deadAt(actor) !== null };
      Object.assign(updates, checkedReport(actor, { points: -value }, change));
    });
    return true;
  });
}

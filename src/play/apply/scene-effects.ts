// Plans what a hit does outside the patient: to tokens, held items and the scene.
import { findToken } from "../../foundry/documents.js";
import type { Point } from "../../rules/geometry.js";
import { hitEvents } from "../../rules/history/event.js";
import type { History } from "../../rules/history/history.js";
import type { HitPlan } from "../../rules/history/hit-plan.js";
import type { Ref } from "../../rules/hits/attack.js";
import type { Consequence, Receipt } from "../../rules/hits/consequence.js";
import { same } from "../../rules/ids.js";
import generic from "../../systems/generic/index.js";
import { activeSystem } from "../../systems/registry.js";
import { heldIn } from "../actors/held-items.js";
import { follow, positionOf, pushAway } from "../world/pushes.js";
import { suspicionOf } from "../world/suspicion.js";
import { lastWeaponIn } from "./last-weapon.js";
import type { PendingWrite } from "./pending-writes.js";

/** A hit as one of its sides sees it. */
export interface Parties {
  self: Ref;
  other: Ref | null;
  /** The victim's move, for an attacker who follows it. */
  lead: Receipt["moved"];
}

/** The writes to make, and the hit's receipt once they are made. */
interface ScenePlan {
  writes: Extract<PendingWrite, { kind: "move" | "hold" | "suspicion" }>[];
  receipt: Receipt;
  shifted: Map<string, Receipt["moved"]>;
}

type Move = NonNullable<Receipt["moved"]>;

const isMove = ({ kind }: Consequence): boolean => kind === "push" || kind === "follow";

/** Whether an attacker still stands where following took it, and so keeps up with a corrected push. */
function isFollowing({ kind }: Consequence, { moved }: Receipt): boolean {
  const token = kind === "follow" && moved && findToken(moved.token);
  return !!token && same(positionOf(token), moved.to);
}

/** The other hits' pushes that have led a token from the end of one to where it stands; null if it got there otherwise. */
function pushesSince(from: Point, at: Point, others: [string, Move][]): [string, Move][] | null {
  if (same(from, at)) return [];
  const next = others.find(([, move]) => same(move.from, from));
  const rest =
    next &&
    pushesSince(
      next[1].to,
      at,
      others.filter((other) => other !== next),
    );
  return next && rest ? [next, ...rest] : null;
}

function planMove(
  plan: ScenePlan,
  move: Consequence | undefined,
  { self, other, lead }: Parties,
  others: () => [string, Move][],
): void {
  const { writes, receipt, shifted } = plan;
  const token = findToken(receipt.moved?.token ?? self.token);
  const [old, pusher] = [receipt.moved, findToken(other?.token ?? null)];
  receipt.moved = null;
  if (!token) return;
  const at = positionOf(token);
  // A token that has walked on since is left where it is.
  const later =
    old &&
    pushesSince(
      old.to,
      at,
      others().filter(([, each]) => each.token === token.uuid),
    );
  const from = old && later ? old.from : at;
  // A corrected push keeps its direction, although the pusher may have followed or walked on.
  const toward = old && later && !same(from, old.to) ? old.to : undefined;
  const slide =
    move?.kind === "push"
      ? pusher && pushAway(token, from, pusher, move.feet, toward)
      : move && lead && follow(token, from, lead, pusher ?? undefined);
  if (slide) receipt.moved = { token: token.uuid, from, ...slide };
  let to = slide?.to ?? from;
  for (const [hit, push] of later ?? []) {
    const again = {
      ...push,
      from: to,
      ...(same(push.from, push.to) ? { to } : follow(token, to, push, pusher ?? undefined)),
    };
    shifted.set(hit, { ...again, blocked: push.blocked || again.blocked });
    ({ to } = again);
  }
  if (!same(to, at)) writes.push({ kind: "move", token: token.uuid, ...to });
}

function planDrops(
  { writes, receipt }: ScenePlan,
  actor: Actor.Implementation,
  wanted: Consequence[],
  hit: string,
): void {
  const sides = (list: Consequence[]): ("left" | "right")[] =>
    list.flatMap((each) => (each.kind === "drop" ? each.side : []));
  for (const { item } of receipt.dropped.filter(({ side }) => !sides(wanted).includes(side)))
    writes.push({ kind: "hold", item, held: true, hit });
  receipt.dropped = receipt.dropped.filter(({ side }) => sides(wanted).includes(side));
  for (const side of sides(wanted).filter((each) => !sides(receipt.done).includes(each))) {
    const item = activeSystem().held === generic.held ? lastWeaponIn(actor, side) : heldIn(actor, side);
    if (!item?.id) continue;
    receipt.dropped.push({ side, item: item.id, name: item.name.slice(0, 200) });
    writes.push({ kind: "hold", item: item.id, held: false, hit });
  }
}

function planSuspicion({ writes, receipt }: ScenePlan, wanted: Consequence[], { self }: Parties): void {
  const pointsIn = (list: Consequence[]): number => list.find((each) => each.kind === "suspicion")?.points ?? 0;
  const rise = pointsIn(wanted) - pointsIn(receipt.done);
  const scene = receipt.scene ? game.scenes.get(receipt.scene) : findToken(self.token)?.parent;
  if (!rise || !scene?.id) return;
  receipt.scene = pointsIn(wanted) ? scene.id : null;
  writes.push({ kind: "suspicion", scene: scene.id, points: suspicionOf(scene) + rise });
}

/** Plans the difference between what a hit has done to the scene and what it should have. */
export function planSceneEffects(
  actor: Actor.Implementation,
  { hit, receipt, consequences: wanted }: HitPlan,
  parties: Parties,
  history: History,
): ScenePlan {
  const plan: ScenePlan = { writes: [], receipt: structuredClone(receipt), shifted: new Map() };
  const others = (): [string, Move][] =>
    hitEvents(history.events).flatMap((event): [string, Move][] =>
      event.moved && event.hit !== hit.id ? [[event.hit, event.moved]] : [],
    );
  const move = wanted.find(isMove);
  if (!same(move, receipt.done.find(isMove)) || (move && isFollowing(move, receipt)))
    planMove(plan, move, parties, others);
  planDrops(plan, actor, wanted, hit.id);
  planSuspicion(plan, wanted, parties);
  return plan;
}

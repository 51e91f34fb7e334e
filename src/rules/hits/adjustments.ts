// A hit's list of who changed what, the players' requests that wait on it, and the GM's rulings.
import { same } from "../ids.js";
import { Refusal } from "../refusal.js";
import { type Change, isReaction } from "./amendment.js";
import type { Adjustment, Hit, PlayerRequest, Topic } from "./card.js";
import type { Outcome } from "./outcome.js";
import { topicOf } from "./rights.js";

const MOST_ADJUSTMENTS = 30;
/** For each player on each hit. */
const MOST_REQUESTS = 5;

/** A hit's adjustments, oldest first. A card of the first release has no list, and tells only those that stand. */
export function adjustmentsOf({ adjustments, answers }: Hit): Adjustment[] {
  const { values, extra = [], halved, undone } = answers;
  const list: Adjustment[] = adjustments ? [...adjustments] : [];
  if (!adjustments) {
    for (const [key, { value, by }] of Object.entries(values))
      if (isReaction(key)) list.push({ by, change: { kind: "value", key, value } });
    for (const { formula, type, by } of extra) list.push({ by, change: { kind: "extra", formula, type } });
    if (halved) list.push({ by: halved.by, change: { kind: "halve", halved: true } });
  }
  // A hit is also undone without an amendment: when it cannot land, or along with the hit that caused it.
  const listed = list.findLast(({ change }) => change.kind === "undo")?.change;
  if (undone && !(listed?.kind === "undo" && listed.undone))
    list.push({ by: undone.by, change: { kind: "undo", undone: true } });
  return list;
}

function append(hit: Hit, adjustment: Adjustment): void {
  const all = [...adjustmentsOf(hit), adjustment];
  hit.adjustments = all.slice(-MOST_ADJUSTMENTS);
  if (all.length > MOST_ADJUSTMENTS) hit.forgotten = (hit.forgotten ?? 0) + all.length - MOST_ADJUSTMENTS;
}

function endRequest(hit: Hit, request: PlayerRequest, end: "granted" | "refused" | "lapsed", by: string): void {
  hit.requests = hit.requests?.filter(({ id }) => id !== request.id);
  append(hit, { by: request.by, change: request.change, request: { id: request.id, end, by } });
}

function lapseRequests(hit: Hit, by: string, which: (request: PlayerRequest) => boolean): void {
  for (const request of hit.requests?.filter(which) ?? []) endRequest(hit, request, "lapsed", by);
}

/** Notes a ruling. One that is final stays so. */
function rule(hit: Hit, topic: Topic, final: boolean): void {
  const rulings = hit.rulings ?? [];
  const wasFinal = rulings.some((other) => other.topic === topic && other.final);
  hit.rulings = [...rulings.filter((other) => other.topic !== topic), { topic, final: final || wasFinal }];
}

/** The adjustment with which a player would take a change back. */
const reverseOf = (topic: Topic): Topic =>
  topic === "extra" ? "clearExtra" : topic === "clearExtra" ? "extra" : topic;

export function findRequest({ requests }: Hit, id: string): PlayerRequest {
  const request = requests?.find((waiting) => waiting.id === id);
  if (!request) throw new Refusal("refused.notAsked");
  return request;
}

/** Stores a player's request. It replaces their earlier one about the same thing, but extra damage adds up. */
export function fileRequest(hit: Hit, request: PlayerRequest): void {
  const { by, change } = request;
  const own = hit.requests?.filter((other) => other.by === by) ?? [];
  if (own.some((other) => same(other.change, change))) throw new Refusal("card.refused.alreadyAsked");
  const replaced = own.filter((other) => change.kind !== "extra" && topicOf(other.change) === topicOf(change));
  if (own.length - replaced.length >= MOST_REQUESTS) throw new Refusal("card.refused.tooManyRequests");
  lapseRequests(hit, by, (other) => replaced.includes(other));
  hit.requests = [...(hit.requests ?? []), request];
}

/** Refuses a request, after which no player can make or ask for that adjustment. */
export function refuseRequest(hit: Hit, request: PlayerRequest, gm: string): void {
  endRequest(hit, request, "refused", gm);
  const topic = topicOf(request.change);
  if (topic) rule(hit, topic, true);
}

/** Whether a change answers an open choice or gives a missing number. */
function isAnswer(change: Change, { choices, missing }: Outcome): boolean {
  if (change.kind === "choose") return choices.some(({ key, answer }) => key === change.key && !answer);
  return change.kind === "value" && missing.some(({ key }) => key === change.key);
}

/** Who makes a change: a user, or a GM who grants a request. */
export interface Author {
  id: string;
  gm: boolean;
  grants?: PlayerRequest;
}

/**
 * Lists a change, notes what a GM rules by it, and ends the requests that it makes moot. Call it before the change is
 * made: `outcome` is the hit as it was.
 */
export function noteChange(hit: Hit, change: Change, outcome: Outcome, { id, gm, grants }: Author): void {
  const topic = topicOf(change);
  const answers = isAnswer(change, outcome);
  if (grants) endRequest(hit, grants, "granted", id);
  else if (topic || !answers) append(hit, { by: id, change });
  // A granted request and a missing AC are not the GM's own idea of the hit, so a player may ask to change them.
  if (gm && topic) rule(hit, reverseOf(topic), !grants && !answers);

  const isUndo = change.kind === "undo" && change.undone;
  const isNewTarget = change.kind === "target" && change.target.actor !== hit.target?.actor;
  // Two players may ask for different numbers, and granting one leaves the other for the GM to answer.
  const isSettled = (request: PlayerRequest): boolean =>
    topic !== "extra" && (same(request.change, change) || (gm && !grants && topicOf(request.change) === topic));
  lapseRequests(hit, id, (request) => isUndo || isNewTarget || isSettled(request));
  if (!isNewTarget) return;
  // The AC and the halving were the former target's, and go with it.
  hit.rulings = hit.rulings?.filter((ruling) => ruling.topic !== "ac" && ruling.topic !== "halve");
  for (const entry of hit.adjustments ?? []) if (topicOf(entry.change) === "ac") entry.formerTarget = true;
}

// On the writer: hands each waiting request to its handler, and finishes cards that are not applied in full.
import { type MessageChange, updateMessages } from "../../foundry/chat.js";
import { flagFields, rawFlag, recordFields } from "../../foundry/records.js";
import { messageOf, notify, words } from "../../foundry/text.js";
import type { Word } from "../../rules/lines.js";
import { Refusal } from "../../rules/refusal.js";
import { applyCard } from "../apply/card.js";
import { isWaiting, readRequest } from "../sync/outbox.js";
import type { Request } from "../sync/request.js";
import { assertWriter, reportAndGoOn } from "../sync/writer.js";
import type { ClockSnapshot } from "../world/clock.js";
import { onAmend } from "./amend.js";
import { onAttack } from "./attack.js";
import { onCheck, onRollAll } from "./checks.js";
import type { RequestContext } from "./context.js";
import { onCure } from "./cure.js";
import { onHandOver } from "./hand-over.js";
import { onDecide, onDecideAll, onEditLedger, onEndMelee, onHeal, onPutHarm, onRally } from "./patient.js";
import { onTreat } from "./treatment.js";
import { onUndoTick } from "./undo-row.js";

export function handle(request: Request, context: RequestContext): Promise<void> {
  switch (request.kind) {
    case "attack":
      return onAttack(request, context);
    case "check":
      return onCheck(request, context);
    case "amend":
      return onAmend(request, context);
    case "rollAll":
      return onRollAll(request, context);
    case "handOver":
      return onHandOver(request, context);
    case "treat":
      return onTreat(request, context);
    case "cure":
      return onCure(request, context);
    case "putHarm":
      return onPutHarm(request, context);
    case "heal":
      return onHeal(request, context);
    case "editLedger":
      return onEditLedger(request, context);
    case "decide":
      return onDecide(request, context);
    case "decideAll":
      return onDecideAll(request, context);
    case "rally":
      return onRally(request, context);
    case "endMelee":
      return onEndMelee(request, context);
    case "undoTick":
      return onUndoTick(request, context);
  }
}

/** What to tell the user whose request failed. A fault of ours is reported to the GM as well. */
function reasonFor(error: unknown, user: User.Stored | undefined): Word {
  if (error instanceof Refusal) {
    if (user?.isGM || !error.phrase.data?.name) return error.phrase;
    // The writer knows every actor by its true name, which a player must not read.
    notify("warn", error.message);
    return { key: "refused.toldGm" };
  }
  reportAndGoOn(error);
  return { key: "failed.job", data: { reason: messageOf(error) } };
}

/** Answers the request on a message, or finishes the card that it is. */
export async function processMessage(message: ChatMessage.Implementation, time: ClockSnapshot): Promise<void> {
  const { id } = message;
  const user = game.users.get(message.author?.id ?? "");
  if (!id || !game.messages.has(id)) return;
  if (!isWaiting(message)) return applyCard(id, time);
  const request = readRequest(message);
  if (request === "newer") return;
  const fleeting = !!rawFlag(message, "fleeting");
  const mark = (done: true | string): MessageChange => ({ _id: id, ...flagFields("done", done) });
  // An unseen request is deleted instead, unless its sender must first be told why it was refused.
  let doneMark = fleeting ? null : mark(true);
  try {
    if (!request || !user) throw new Refusal("refused.malformed");
    await handle(request, { id, user, message, time, doneMark });
  } catch (error) {
    const reason = reasonFor(error, user);
    doneMark = { ...mark(words(reason)), ...recordFields("refusal", reason) };
  }
  assertWriter();
  if (doneMark && isWaiting(message)) await updateMessages([doneMark]);
  if (fleeting && game.messages.has(id)) await message.delete();
}

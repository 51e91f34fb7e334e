// Handing a user's request to the writer, be that this tab or another.
import { Refusal } from "../../rules/refusal.js";
import { handle } from "../handlers/dispatch.js";
import { checked, sendRequest } from "../sync/outbox.js";
import type { Request } from "../sync/request.js";
import { Displaced, inTurn, isWriter } from "../sync/writer.js";
import { readClock } from "../world/clock.js";

/** Has the writer carry out a request, and waits until it has. */
export async function submit(request: Request): Promise<void> {
  if (!isWriter()) return sendRequest(request);
  const context = { id: foundry.utils.randomID(), user: game.user, message: null, time: readClock(), doneMark: null };
  const valid = checked(request);
  await inTurn(() => handle(valid, context)).catch((error: unknown) => {
    if (!(error instanceof Displaced)) throw error;
    // Under the same id, the next writer can tell whether it was done.
    return sendRequest(valid, undefined, context.id);
  });
}

export function requireGm(): void {
  if (!game.user.isGM) throw new Refusal("refused.gmOnly");
}

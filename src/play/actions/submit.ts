// Handing a user's request to the writer, be that this tab or another.
import { Refusal, words } from "../../foundry/text.js";
import { Disallowed } from "../../rules/lines.js";
import { handle } from "../handlers/dispatch.js";
import { checked, sendRequest } from "../sync/outbox.js";
import type { Request } from "../sync/request.js";
import { Displaced, inTurn, isWriter } from "../sync/writer.js";
import { readClock } from "../world/clock.js";

/** Turns what the rules disallow into a refusal in the user's words. */
export function refuse(error: unknown): never {
  throw error instanceof Disallowed ? new Refusal("refused.because", { reason: words(error.phrase) }) : error;
}

/** Has the writer carry out a request, and waits until it has. */
export async function submit(request: Request): Promise<void> {
  if (!isWriter()) return sendRequest(request);
  const context = { id: foundry.utils.randomID(), user: game.user, message: null, time: readClock(), receipt: [] };
  const sound = checked(request);
  // Under the same id, the next writer can tell whether it was done.
  await inTurn(() => handle(sound, context)).catch((error: unknown) =>
    error instanceof Displaced ? sendRequest(sound, undefined, context.id) : refuse(error),
  );
}

export function requireGm(): void {
  if (!game.user.isGM) throw new Refusal("refused.gmOnly");
}

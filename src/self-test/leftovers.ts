// Finds and deletes everything that a self-test made, including one that was interrupted.
import { rawFlag, UNREADABLE } from "../foundry/records.js";
import { t } from "../foundry/text.js";
import { readNotice } from "../play/chat/notices.js";
import { inTurn, isWriter } from "../play/sync/writer.js";
import { expectSame } from "./check.js";
import { ID_PREFIX, MARK } from "./scratch.js";

/** A copy that the GM made has our flag but another id and name, and is theirs. */
const isScratch = (document: Actor.Implementation | Scene.Implementation): boolean =>
  !!document.id?.startsWith(ID_PREFIX) ||
  (!!rawFlag(document, MARK) &&
    ["scene", "attacker", "victim"].some((key) => document.name === t(`selfTest.scratch.${key}`)));

function leftovers(): { uuid: string | null; delete(): Promise<unknown> }[] {
  const documents = [...game.scenes, ...game.actors].filter(isScratch);
  const ids = [ID_PREFIX, ...documents.map(({ id }) => id)];
  const mentions = (data: unknown): boolean => {
    const text = JSON.stringify(data);
    return ids.some((id) => text.includes(id));
  };
  const messages = game.messages.filter((message) => {
    if (rawFlag(message, MARK)) return true;
    if (!mentions([message.flags, message.speaker])) return false;
    // A bleeding notice that also lists the world's real actors must stay.
    const notice = readNotice(message);
    return !notice || notice === UNREADABLE || notice.rows.every(({ ref }) => mentions(ref));
  });
  return [...messages, ...documents];
}

/** Tries to delete each leftover, and throws if any remains. */
export async function clearLeftovers(): Promise<void> {
  const clear = async (): Promise<void> => {
    for (const document of leftovers()) await document.delete().catch(console.warn);
  };
  // Deleting from the writer's queue ensures that no job is still working on the actor.
  await (isWriter() ? inTurn(clear).catch(clear) : clear());
  expectSame(
    "leftovers",
    leftovers().map(({ uuid }) => uuid),
    [],
  );
}

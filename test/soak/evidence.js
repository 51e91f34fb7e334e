// What the soak takes from the server's log: who asked for what, in which order, and what the dice showed.
import { fileURLToPath } from "node:url";
import { parse } from "valibot";
import { runnerImport } from "vite";

const source = fileURLToPath(new URL("source.js", import.meta.url));
const { module } = await runnerImport(source, { configFile: false, logLevel: "warn" });
const { cardSchema, deriveId, expand, resolveHit } = module;

export { deriveId };

const textOf = (message, key) => message.flags?.["house-damage"]?.[key]?.data;
const unpack = (message, key) => JSON.parse(textOf(message, key) ?? "null");

function diceOf(message) {
  const [stored] = message.rolls;
  const { total, terms } = typeof stored === "string" ? JSON.parse(stored) : stored;
  return { total, natural: terms[0].results[0].result };
}

/**
 * A card with one hit: its facts, dice and answers, and the outcome that they come to without any receipt.
 * `offered` is what the card still asks for, and serves only to choose buttons.
 */
export function readCard(text) {
  const card = parse(cardSchema, expand(cardSchema, JSON.parse(text)));
  const [hit] = card.hits;
  const { id, shot, answers, draws } = hit;
  const outcome = resolveHit(card, { ...hit, receipts: [] }, null);
  const { source, attacker } = card;
  return { id, source, attacker, shot, answers, draws, outcome, offered: resolveHit(card, hit, null) };
}

/** The rolled requests and the new cards' ids among some writes, and the text of every card in the world, by id. */
export function readEvidence(writes, world) {
  const posted = writes
    .filter(({ type, action, error }) => type === "ChatMessage" && action === "create" && !error)
    .flatMap(({ data, ids }) => data.map((message, index) => ({ ...message, _id: ids[index] })));
  const isCard = (message) => textOf(message, "card");
  const rolls = posted.filter((message) => textOf(message, "request") && message.rolls?.length);
  return {
    rolls: rolls.map((message) => ({ id: message._id, ...unpack(message, "request"), ...diceOf(message) })),
    opened: posted.filter(isCard).map(({ _id }) => _id),
    cards: new Map(world.messages.filter(isCard).map((message) => [message._id, textOf(message, "card")])),
  };
}

/** Whether a message is a notice that asks the GM something. */
export const asksGm = (message) => !!unpack(message, "notice")?.rows.some(({ ask }) => ask);

/** The ids of the messages that still wait for the writer. */
export const unanswered = (world) =>
  world.messages
    .filter(({ flags: { "house-damage": ours } }) => (ours?.request && !ours.done) || ours?.summary?.settled === false)
    .map(({ _id }) => _id);

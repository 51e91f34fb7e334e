// Where 5.x and 6.x keep what they say about a chat message.
import { at } from "../data.js";
import { type MessageConfig, message5e } from "./shapes.js";

/** How far back in the chat log an attack counts as recent. */
const RECENT = 30;

export const isAttack = (message: ChatMessage.Implementation): boolean =>
  message5e(message).type === "attack" || foundry.utils.getProperty(message.flags, "dnd5e.roll.type") === "attack";

/** Oldest first. */
export const recentAttacks = (): ChatMessage.Implementation[] => game.messages.contents.slice(-RECENT).filter(isAttack);

/** The id of the message whose button made a roll. */
export const originOf = ({ _source }: ChatMessage.Implementation): unknown =>
  at(_source, "system.origin") ?? at(_source, "flags.dnd5e.originatingMessage");

/** A field of a message that is still being configured: 6.x has it in `system`, and 5.x in dnd5e's flags. */
export function configured({ data = {} }: MessageConfig, field: string, flag = field): unknown {
  const read = (path: string): unknown => data[path] ?? foundry.utils.getProperty(data, path);
  return read(`system.${field}`) ?? read(`flags.dnd5e.${flag}`);
}

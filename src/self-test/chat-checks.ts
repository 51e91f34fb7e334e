// What we assume of dice, chat messages, the clock and the connection.
import { updateMessages } from "../foundry/chat.js";
import { isV14, MODULE_ID } from "../foundry/module.js";
import { flagFields, rawFlag } from "../foundry/records.js";
import { naturalOf, rollDice } from "../foundry/rolls.js";
import { foreignSetting } from "../foundry/settings.js";
import { ledgerOf } from "../play/actors/ledger.js";
import { sendRequest } from "../play/sync/outbox.js";
import { readClock } from "../play/world/clock.js";
import { at } from "../systems/data.js";
import { expectSame, expectHook, withHooks } from "./check.js";
import { type Checks, MARK, scratchId } from "./scratch.js";

/** Markup, and each thing that core or a system would turn into a link or a roll. */
export const MARKUP_NAME = `<b>"Al"</b> [[1d4]] @UUID[Actor.x]{y} &Reference[prone] https://example.invalid {text}`;

const roll = (formula: string): Promise<Roll> => new Roll(formula).evaluate({ allowInteractive: false });

export const CHAT_CHECKS: Checks = {
  async dice() {
    const faces = rollDice(3, 6);
    expectSame(
      "3d6",
      faces.map((face) => Number.isInteger(face) && face >= 1 && face <= 6),
      [true, true, true],
    );
    const best = await roll("2d20kh");
    expectSame("the kept die of 2d20kh", naturalOf(best), best.total);
  },
  async messages(scratch) {
    const [id, rolled] = [scratchId(), await roll("1d20 + 2")];
    const isMarked = (message: unknown): message is ChatMessage.Implementation =>
      message instanceof ChatMessage && !!rawFlag(message, MARK);
    const tag = (message: unknown): unknown => isMarked(message) && message.updateSource(flagFields("tagged", true));
    const [message] = await withHooks(["preCreateChatMessage"], tag, () =>
      expectHook("createChatMessage", isMarked, () => scratch.whisper({ id, rolls: [rolled] })),
    );
    if (!isMarked(message)) return;
    expectSame("message.id, with keepId", message.id, id);
    expectSame("message.author", [message.author?.id, message.isAuthor], [game.user.id, true]);
    expectSame(
      "message.rolls",
      message.rolls.map((one) => [one.total, naturalOf(one)]),
      [[rolled.total, naturalOf(rolled)]],
    );
    expectSame("updateSource in preCreateChatMessage", rawFlag(message, "tagged"), true);
    await expectHook("updateChatMessage", isMarked, () => updateMessages([{ _id: id, ...flagFields("tagged", 2) }]));
    expectSame("message.flags, after an update", [rawFlag(message, "tagged"), rawFlag(message, MARK)], [2, true]);
    await expectHook("deleteChatMessage", isMarked, () => message.delete());
  },
  async whispers(scratch) {
    const setting = isV14() ? "messageMode" : "rollMode";
    const mode = String(foreignSetting("core", setting));
    expectSame(`core.${setting} "${mode}" is known`, /^(public|gm|blind|self|ic)/.test(mode), true);
    for (const blind of [false, true]) {
      const message = await scratch.whisper({ blind });
      expectSame("message.whisper, message.blind", [message.whisper, message.blind], [[game.user.id], blind]);
    }
  },
  async inertText(scratch) {
    const { content } = await scratch.whisper({ text: MARKUP_NAME });
    const innerHTML = await foundry.applications.ux.TextEditor.implementation.enrichHTML(content);
    const { content: drawn } = Object.assign(document.createElement("template"), { innerHTML });
    const found = [drawn.textContent, drawn.querySelectorAll(":not(p, span)").length];
    expectSame("enrichHTML: [text, links and markup]", found, [MARKUP_NAME, 0]);
  },
  async markup(scratch) {
    const html = `<section class="a"><p class="b"><span data-hd-words="{&quot;a&quot;:1}"></span></p><button type="button"></button><table><tbody><tr><th scope="row"></th></tr></tbody></table></section>`;
    const { content } = await scratch.whisper({ html });
    const { content: stored } = Object.assign(document.createElement("template"), { innerHTML: content });
    const lost = ["section.a", "p.b", `[data-hd-words='{"a":1}']`, "button[type=button]", "th[scope]"].filter(
      (part) => !stored.querySelector(part),
    );
    expectSame("what the server took out of a message", lost, []);
  },
  clock() {
    const { world, fights } = readClock();
    const numbers = { world, roundTime: CONFIG.time.roundTime, turnTime: CONFIG.time.turnTime };
    for (const [name, value] of Object.entries(numbers))
      expectSame(`${name} is a number`, Number.isFinite(value), true);
    const tracked = game.combats.map(({ combatants }) => combatants.size).sort();
    expectSame("combat.turns.length", fights.map(({ order }) => order.length).sort(), tracked);
  },
  connection() {
    expectSame("game.socket.connected", game.socket.connected, true);
    expectSame("module.socket", at(game.modules.get(MODULE_ID), "socket"), true);
    const key = `${MODULE_ID}.${MARK}`;
    sessionStorage.setItem(key, key);
    const kept = sessionStorage.getItem(key);
    sessionStorage.removeItem(key);
    expectSame("sessionStorage", kept, key);
  },
  async writer(scratch) {
    const actor = scratch.actor("walker");
    const isRequest = (message: unknown): boolean => message instanceof ChatMessage && !!rawFlag(message, "fleeting");
    await expectHook("deleteChatMessage", isRequest, () =>
      sendRequest({ kind: "editLedger", actor: actor.uuid, changes: { luckSpent: 1 } }),
    );
    expectSame("ledger.luckSpent", ledgerOf(actor).luckSpent, 1);
  },
};

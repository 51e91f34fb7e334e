// Records that cannot be read, and requests that may not be made.
import { describe, expect, test } from "vitest";
import { GENERATIONS, openTable } from "../practice-table/harness.js";
import { cards, PLAIN_SHOT, textOf } from "./support/cards.js";
import { attack, hpOf } from "./support/dnd5e.js";
import { eachProfile } from "./support/matrix.js";
import { act, BLEED_2, combat, inflict, woundsOf } from "./support/wounds.js";

const BROKEN = {
  damaged: { format: 1, data: '{"kind":"wound","bleed":"lots"' },
  newer: { format: 99, data: "{}" },
};
const WARNINGS = { damaged: /is damaged/, newer: /newer House Damage/ };

eachProfile(describe, GENERATIONS)("on v%i", (generation) => {
  test.each(["damaged", "newer"])(
    "a %s wound, ledger and card each warn once, stay as they are and stop nothing",
    async (how) => {
      const table = await openTable({ generation });
      const gm = await table.join("gm");
      for (const name of ["Thug 1", "Thug 1", "Thug 2", "Thug 3"])
        await inflict(table, gm, name, BLEED_2, { d20: [19] });
      const stored = () =>
        gm.evaluate(() => [
          practice.actor("Thug 1").effects.contents[0].flags["house-damage"].harm,
          practice.actor("Thug 2").flags["house-damage"].ledger,
          game.messages.contents[0].flags["house-damage"].card,
        ]);
      await act(
        table,
        gm,
        async (record) => {
          await practice.actor("Thug 1").effects.contents[0].update({ "flags.house-damage.harm": record });
          await practice.actor("Thug 2").update({ "flags.house-damage.ledger": record });
          await game.messages.contents[0].update({ "flags.house-damage.card": record });
        },
        BROKEN[how],
      );
      await combat(table, gm, "nextRound");
      await combat(table, gm, "nextRound");

      expect(await stored()).toEqual([BROKEN[how], BROKEN[how], BROKEN[how]]);
      expect(table.notifications.map(({ text }) => text)).toEqual(Array(3).fill(expect.stringMatching(WARNINGS[how])));
      expect([await hpOf(gm, "Thug 1"), await hpOf(gm, "Thug 2"), await hpOf(gm, "Thug 3")]).toEqual([36, 40, 36]);
      expect(await cards(gm).count()).toBe(3);
    },
  );

  test("a malformed or forbidden request is refused and changes nothing", async () => {
    const table = await openTable({ generation });
    const [gm, alice, bob] = await table.joinAll("gm", "alice", "bob");
    await attack(table, alice, PLAIN_SHOT);
    await inflict(table, gm, "Thug 2", BLEED_2, { d20: [19] });
    const { attackRequest, card, hit, actor, mara } = await bob.evaluate(() => {
      const flags = game.messages.contents.map((message) => message.flags["house-damage"] ?? {});
      const element = document.querySelector(".hd-card");
      return {
        attackRequest: JSON.parse(flags.find(({ request }) => request).request.data),
        card: element.dataset.card,
        hit: element.querySelector("[data-hit]").dataset.hit,
        actor: practice.actor("Thug 2").uuid,
        mara: practice.actor("Mara").uuid,
      };
    });
    const [{ id: harm }] = await woundsOf(bob, "Thug 2");
    const refusals = [
      ["not even JSON", /malformed/],
      [{ kind: "explode" }, /malformed/],
      [{ kind: "amend", card, hit, amendment: { kind: "value", key: "ac", value: "high" } }, /malformed/],
      [attackRequest, /not yours/],
      [{ kind: "amend", card, hit, amendment: { kind: "undo", undone: true } }, /not yours/],
      [{ kind: "amend", card, hit, amendment: { kind: "halve", halved: true } }, /not yours/],
      [{ kind: "amend", card: "nothing", hit, amendment: { kind: "clearExtra" } }, /card is gone/],
      [{ kind: "treat", actor, treatment: "treat", harm, healer: mara }, /not yours/],
      [{ kind: "heal", actor, harm: null }, /Only a GM/],
      [{ kind: "editLedger", actor, changes: { blood: 99 } }, /Only a GM/],
      [{ kind: "rollAll", card }, /Only a GM/],
    ];
    const world = async () => ({
      log: await cards(gm).allInnerTexts(),
      ...table.snapshot(),
      messages: null,
      ChatMessage: null,
    });
    const before = await world();
    for (const [request, reason] of refusals) {
      const data = typeof request === "string" ? request : JSON.stringify(request);
      await act(
        table,
        bob,
        (text) =>
          ChatMessage.create({ content: "?", flags: { "house-damage": { request: { format: 1, data: text } } } }),
        data,
      );
      expect(table.notifications.splice(0), data).toEqual([
        expect.objectContaining({ user: "bob", text: expect.stringMatching(reason) }),
      ]);
    }
    expect(await world()).toEqual(before);
  });

  test("a card that a player posts is neither drawn nor applied", async () => {
    const table = await openTable({ generation });
    const [gm, alice] = await table.joinAll("gm", "alice");
    await attack(table, alice, PLAIN_SHOT);
    await act(table, alice, () => {
      const { card } = practice.lastMessage().flags["house-damage"];
      const record = JSON.parse(card.data);
      Object.assign(record.hits[0], { id: "another", settled: 0, receipts: [] });
      const flags = { card: { ...card, data: JSON.stringify(record) }, summary: { settled: false, rulings: [] } };
      return ChatMessage.create({ content: "A copy", flags: { "house-damage": flags } });
    });
    expect([await hpOf(gm, "Thug 1"), await cards(gm).count()]).toEqual([31, 1]);
    expect(await textOf(gm.locator("#chat .message-content").last())).toBe("A copy");
  });
});

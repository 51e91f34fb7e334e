// Modern20's own saves and buttons follow the corrections on our card, and each counts once.
import { describe, expect, test } from "vitest";
import { GENERATIONS, openTable } from "../../practice-table/harness.js";
import { adjust, cards, lastCard } from "../support/cards.js";
import { eachProfile } from "../support/matrix.js";
import { lastHitId, reportsOf, typeInBar } from "../support/reports.js";
import { press, statusesOf, valueOf } from "../support/sheets.js";

const SAVE = "Fortitude save (DC 15)";
const MARGIN = { "house-damage.marginChart": true };

const hp = (page, name) => valueOf(page, name, "system.hp.value");
const offered = (page) => page.locator("#chat .m20-card-buttons button:visible").allTextContents();
const notes = (page) => page.locator("#chat .hd-save-note").allTextContents();
const last = (page, name) => page.locator("#chat .m20-card-buttons").getByRole("button", { name, exact: true }).last();
const rolls = (page, title) =>
  page.evaluate((text) => game.messages.filter(({ flavor }) => flavor.includes(text)).length, title);

eachProfile(describe, GENERATIONS)("Modern20 on v%i", (generation) => {
  async function open(settings) {
    const table = await openTable({ world: "modern20", generation, settings });
    const [gm, alice, bob] = await table.joinAll("gm", "alice", "bob");
    async function click(page, name, dice, options) {
      if (dice) await table.dice(dice);
      await last(page, name).click(options);
      await table.settled();
    }
    /** A plain hit on Nina, whose threshold is 13, that extra damage brings to `total`. */
    async function hitNina(total) {
      await press(table, gm, { by: "Enforcer", button: "Colt M1911", at: "Nina", dice: { d20: [13] } });
      await addDamage(total - (34 - (await hp(gm, "Nina"))));
    }
    const addDamage = (points) => adjust(table, lastCard(gm), "Extra damage…", { fields: { formula: String(points) } });
    return { table, gm, alice, bob, click, hitNina, addDamage };
  }

  test("the massive-damage save follows its hit's total, and is rolled once", async () => {
    const { table, gm, alice, click, hitNina, addDamage } = await open(MARGIN);
    await hitNina(13);
    expect([await hp(gm, "Nina"), await offered(alice)]).toEqual([21, []]);
    await addDamage(1);
    await addDamage(5);
    expect([await hp(gm, "Nina"), await offered(alice)]).toEqual([15, [SAVE]]);

    await adjust(table, lastCard(gm), "Halve damage");
    expect([await offered(alice), await notes(alice)]).toEqual([[], [expect.stringMatching(/save withdrawn/)]]);
    await adjust(table, lastCard(gm), "Full damage");
    await click(alice, SAVE, null, { modifiers: ["Shift"] });
    expect(await alice.locator("dialog").count()).toBe(1);
    await adjust(table, lastCard(gm), "Undo hit");
    await expect.poll(() => alice.locator("dialog").count()).toBe(0);
    await alice.locator("#chat .m20-card-buttons button").last().dispatchEvent("click");
    await table.settled();
    expect([await hp(gm, "Nina"), await offered(alice), await rolls(gm, "Fortitude")]).toEqual([34, [], 0]);

    await adjust(table, lastCard(gm), "Redo");
    await table.dice({ d20: [2] });
    await last(alice, SAVE).evaluate((button) => [button.click(), button.click()]);
    await table.settled();
    expect([await hp(gm, "Nina"), await rolls(gm, "Fortitude"), await offered(gm)]).toEqual([-1, 1, []]);
    expect(await reportsOf(gm, "Nina")).toEqual([{ atMost: -1, cause: { hit: await lastHitId(gm), above: 13 } }]);

    await adjust(table, lastCard(gm), "Undo hit");
    expect([await hp(gm, "Nina"), await statusesOf(gm, "Nina")]).toEqual([34, []]);
    await adjust(table, lastCard(gm), "Redo");
    expect([await hp(gm, "Nina"), await statusesOf(gm, "Nina")]).toEqual([-1, ["dying", "unconscious"]]);
    await adjust(table, lastCard(gm), "Halve damage");
    expect([await hp(gm, "Nina"), await statusesOf(gm, "Nina")]).toEqual([26, []]);
    await adjust(table, lastCard(gm), "Full damage");
    await table.reload(alice);
    await expect.poll(() => notes(alice)).toEqual(["Fortitude save rolled."]);
    expect([await offered(alice), await offered(gm)]).toEqual([[], []]);
  });

  test("a cancelled dialog leaves the save open, and a hit that fells its victim withdraws it", async () => {
    const { table, gm, alice, click, hitNina, addDamage } = await open(MARGIN);
    await hitNina(20);
    await click(alice, SAVE, null, { modifiers: ["Shift"] });
    await alice.locator("dialog [data-action=close]").click();
    await alice.locator("dialog").waitFor({ state: "detached" });
    await alice.locator("#chat .message-sender").last().click();
    await alice.evaluate(async () => {
      const speaker = ChatMessage.getSpeaker({ actor: practice.actor("Nina") });
      await (await new Roll("1d20").evaluate()).toMessage({ speaker, flavor: "Fortitude save" });
    });
    await table.settled();
    expect(await offered(alice)).toEqual([SAVE]);
    await addDamage(14);
    expect([await hp(gm, "Nina"), await offered(alice)]).toEqual([0, []]);
  });

  test("a later hit's save, and being stable, follow the correction of an earlier hit", async () => {
    const { table, gm, alice, hitNina } = await open(MARGIN);
    await hitNina(13);
    await hitNina(13 + 24);
    expect([await hp(gm, "Nina"), await offered(alice)]).toEqual([-3, []]);
    await gm.evaluate(async () => {
      for (const id of ["stable", "dying"]) await practice.actor("Nina").toggleStatusEffect(id);
    });
    await table.settled();
    await adjust(table, cards(gm).first(), "Undo hit");
    expect([await hp(gm, "Nina"), await statusesOf(gm, "Nina"), await offered(alice)]).toEqual([10, [], [SAVE]]);
    await adjust(table, cards(gm).first(), "Redo");
    expect([await statusesOf(gm, "Nina"), await offered(alice)]).toEqual([["stable", "unconscious"], []]);
  });

  test("a miss that becomes a hit offers damage, and a hit that becomes a miss offers none", async () => {
    const { table, gm, alice, click } = await open();
    await press(table, alice, { by: "Nina", item: "Beretta 92F", at: "Enforcer", dice: { d20: [4] } });
    expect(await offered(alice)).toEqual([]);
    const changeAc = (by) => adjust(table, lastCard(gm), "Change Defense…", { fields: { value: by } });
    await changeAc("-2");
    await click(alice, "Damage", { d6: [3, 4] });
    await changeAc("+5");
    expect([await offered(alice), await offered(gm)]).toEqual([[], []]);
    await changeAc("-5");
    await gm.evaluate(() => void practice.target("Enforcer"));
    await click(gm, "Apply");
    expect(await hp(gm, "Enforcer")).toBe(33);
  });

  test("damage that is rolled for an undone hit gives way to the redo, and its buttons report amounts", async () => {
    const { table, gm, click } = await open(MARGIN);
    await press(table, gm, { by: "Nina", item: "Beretta 92F", at: "Enforcer", dice: { d20: [7] } });
    const once = await hp(gm, "Enforcer");
    await adjust(table, lastCard(gm), "Undo hit");
    await click(gm, "Damage", { d6: [3, 4] });
    await adjust(table, lastCard(gm), "Redo");
    expect(await offered(gm)).toEqual([]);

    await adjust(table, lastCard(gm), "Undo hit");
    await click(gm, "Half");
    await adjust(table, lastCard(gm), "Redo");
    expect(await hp(gm, "Enforcer")).toBe(once);
    await adjust(table, lastCard(gm), "Undo hit");
    expect(await hp(gm, "Enforcer")).toBe(37);
    await click(gm, "Heal");
    await typeInBar(table, gm, "Enforcer", -4, { bar: "hp" });
    await typeInBar(table, gm, "Enforcer", 9, { bar: "hp" });
    // Core's bar stops at 0, where this system's hit points do not, so the amount is not what happened.
    await typeInBar(table, gm, "Enforcer", -45, { bar: "hp" });
    expect(await reportsOf(gm, "Enforcer")).toEqual([
      { points: 3, replacedBy: await lastHitId(gm) },
      { points: -7 },
      { points: 4 },
      { points: -9 },
    ]);
  });

  test("Confirm critical counts once, clicked twice or by two users", async () => {
    const { table, gm, bob } = await open(MARGIN);
    const threaten = () => press(table, bob, { by: "Sal", item: "Machete", at: "Enforcer", dice: { d20: [19] } });
    await threaten();
    await table.dice({ d20: [2, 2] });
    await last(bob, "Confirm critical").evaluate((button) => [button.click(), button.click()]);
    await table.settled();
    expect([await cards(gm).count(), await rolls(gm, "confirming"), await offered(bob)]).toEqual([1, 1, []]);
    const points = 40 - (await hp(gm, "Enforcer"));

    await threaten();
    await table.dice({ d20: [2, 2] });
    // Bob's roll is made, but has not left his tab when the GM's arrives.
    await bob.evaluate(() => {
      Hooks.once("preCreateChatMessage", () => {
        const { send } = WebSocket.prototype;
        WebSocket.prototype.send = function (text) {
          WebSocket.prototype.send = send;
          window.release = () => send.call(this, text);
        };
      });
    });
    await last(bob, "Confirm critical").click();
    await bob.waitForFunction(() => window.release);
    await last(gm, "Confirm critical").click();
    await expect.poll(() => cards(gm).count()).toBe(2);
    await bob.evaluate(() => window.release());
    await table.settled();
    expect([await cards(gm).count(), await rolls(gm, "confirming")]).toEqual([2, 3]);
    expect([await hp(gm, "Enforcer"), await offered(bob), await offered(gm)]).toEqual([40 - 2 * points, [], []]);
    expect(table.notifications).toMatchObject([{ user: "bob", text: expect.stringMatching(/already been confirmed/) }]);
  });
});

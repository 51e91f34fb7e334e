// What goes wrong around a card at a real table.
import { describe, expect, test } from "vitest";
import { GENERATIONS, openTable } from "../practice-table/harness.js";
import {
  adjust,
  answer,
  buttonOn,
  buttonsOn,
  cards,
  lastCard,
  LEG_CRITICAL,
  nextRound,
  notices,
  PLAIN_SHOT,
  press,
  prompts,
  shoot,
  textOf,
  unfold,
} from "./support/cards.js";
import { attack, effectsOf, hpOf, speedOf, stateOf, updateActor } from "./support/dnd5e.js";
import { eachProfile, MATRIX } from "./support/matrix.js";

/** The stored text of every card, oldest first. */
const records = (page) =>
  page.evaluate(() => game.messages.contents.flatMap(({ flags }) => flags["house-damage"]?.card?.data ?? []));
/** The answered saves on the newest card, as the GM reads them. */
const savesOf = (gm) => lastCard(gm).locator(".hd-task:not(.hd-task-open) .hd-status").allInnerTexts();

eachProfile(describe, GENERATIONS)("on v%i", (generation) => {
  test("a deleted target's card reads as before, and its buttons say that the target is gone", async () => {
    const table = await openTable({ generation, settings: { "house-damage.autoNpcSaves": false } });
    const gm = await table.join("gm");
    await shoot(table, gm, LEG_CRITICAL);
    const card = await shoot(table, gm, { ...LEG_CRITICAL, by: "Mara", at: "Thug 1" });
    const face = await textOf(card.locator(".hd-face"));
    await gm.evaluate(async () => {
      await game.combat.createEmbeddedDocuments("Combatant", [{ name: "Lair action", initiative: 30 }]);
      await practice.token("Thug 1").delete();
    });
    await table.settled();
    expect(await buttonsOn(card)).toContain("Target is gone");

    await table.reload(gm);
    await table.settled();
    expect(await textOf(card.locator(".hd-face"))).toBe(face);
    table.clearWrites();
    await buttonOn(card, "Target is gone").press("Enter");
    await buttonOn(card, "Treat").press("Enter");
    await table.settled();
    expect(table.notifications.filter(({ text }) => text.includes("Target is gone"))).toHaveLength(2);
    expect(table.writes).toEqual([]);

    await nextRound(table, gm);
    await gm.getByRole("button", { name: "Next turn" }).click();
    await table.settled();
    expect(await hpOf(gm, "Mara")).toBe(20);
  });

  test("only the victim's owners and the GM can save, with the victim's bonus", async () => {
    const table = await openTable({ generation });
    const [gm, alice, bob] = await table.joinAll("gm", "alice", "bob");
    await shoot(table, gm, LEG_CRITICAL);
    expect(await buttonsOn(lastCard(alice))).toContain("Roll");
    expect(await buttonsOn(lastCard(bob))).not.toContain("Roll");
    expect(await textOf(lastCard(bob))).toMatch(/Mara: Dexterity.*To roll/);

    // Bob's client believes that he owns Mara, so his roll gets as far as the GM.
    await bob.evaluate(async () => {
      Object.defineProperty(practice.actor("Mara"), "isOwner", { value: true });
      await ui.chat.render();
    });
    await press(table, lastCard(bob), "Roll", { d20: [19] });
    expect(table.diceLeft().d20 ?? []).toEqual([]);
    expect(await savesOf(gm)).toEqual([]);

    await gm.evaluate(() => void practice.control("Guard"));
    await press(table, lastCard(gm), "Roll", { d20: [10] });
    expect(await savesOf(gm)).toEqual(["✓ Made (15)"]);
  });

  test("five clicks by the player and one by the GM give one result", async () => {
    const table = await openTable({ generation });
    const [gm, alice] = await table.joinAll("gm", "alice");
    await shoot(table, gm, LEG_CRITICAL);
    await table.dice({ d20: [4, 4, 4, 4, 4, 4, 4] });
    table.clearWrites();
    const release = table.hold(alice);
    const busy = await buttonOn(lastCard(alice), "Roll").evaluate((button) =>
      Array.from({ length: 5 }, () => (button.click(), button.getAttribute("aria-busy"))),
    );
    expect(busy).toEqual(Array(5).fill("true"));
    await press(table, lastCard(gm), "Roll");
    release();
    await table.settled();

    expect(table.writes.filter(({ user, action }) => user === "alice" && action === "create")).toHaveLength(1);
    expect(await savesOf(gm)).toEqual(["✗ Failed (9)"]);
    expect(await speedOf(gm, "Mara")).toBe(26);
    await table.reload(alice);
    await table.settled();
    expect(await buttonsOn(lastCard(alice))).not.toContain("Roll");
  });

  test("the GM assigns the target and the location, and only the final result applies", async () => {
    const table = await openTable({ generation, settings: { "house-damage.autoNpcSaves": false } });
    const [gm, alice] = await table.joinAll("gm", "alice");
    const whole = await stateOf(gm, "Thug 1");
    const seen = await shoot(table, alice, { ...LEG_CRITICAL, by: "Mara", at: [] });
    expect(await textOf(seen)).toMatch(/No target.*Waiting for the GM/);

    const card = lastCard(gm);
    await press(table, card, "Pick target…");
    await answer(table, gm, { id: { label: "Thug 1" } });
    // 25 against AC 11: 110% of 10, plus 3, doubled.
    expect(await hpOf(gm, "Thug 1")).toBe(12);
    await adjust(table, card, "Change target…", { fields: { id: { label: "Thug 3" } } });
    await adjust(table, card, "Pick location…", { fields: { id: "leftShoulder" } });

    expect(await stateOf(gm, "Thug 1")).toEqual(whole);
    expect(await stateOf(gm, "Thug 3")).toMatchObject({ hp: 12, effects: ["Left shoulder: bleeding 2"] });
    expect(await textOf(seen)).toContain("Thug 3 Left shoulder");
    expect(await cards(gm).count()).toBe(1);
  });

  test("players learn no true name, hit points, AC, margin or percentage of a disguised NPC", async () => {
    const table = await openTable({ generation });
    const [gm, alice] = await table.joinAll("gm", "alice");
    const at = "Hooded Stranger";
    await shoot(table, alice, { ...PLAIN_SHOT, at, dice: { d20: [14] } });
    await adjust(table, lastCard(gm), "Change AC…", { fields: { value: "4" } });
    // 70% of 53 hit points is 37.
    await shoot(table, alice, { ...PLAIN_SHOT, at, dice: { d20: [20, 7, 19], d100: [30], d4: [1, 1, 3, 4] } });
    await gm.evaluate(async () => {
      await game.combat.update({ turn: 6 });
      await game.combat.nextTurn();
    });
    await table.settled();
    for (const card of [...(await cards(alice).all()), ...(await cards(gm).all())]) await unfold(card, "Dice");

    const known = (await gm.locator("#chat .hd-card").allInnerTexts()).join();
    for (const secret of ["against 13", "AC to 17", "margin", "70%", "37"]) expect(known).toContain(secret);
    const shown = await alice
      .locator("#chat .hd-card *")
      .evaluateAll((all) => all.flatMap(({ textContent, title, ariaLabel }) => [textContent, title, ariaLabel]).join());
    expect(shown).toContain(at);
    expect(shown).not.toMatch(/Varro|margin|%|\b(13|17|37|53)\b/);
    expect(await notices(alice).count()).toBe(1);
    const stored = await alice.evaluate(() =>
      JSON.stringify(game.messages.filter(({ flags }) => flags["house-damage"] && !flags.dnd5e)),
    );
    expect(stored).toContain(at);
    expect(stored).not.toMatch(/Varro|:53\b/);
  });

  test("undo gives back the 3 hit points that 9 damage took, once", async () => {
    const table = await openTable({ generation });
    // The first to join is the one who writes.
    const [gm] = await table.joinAll("gm");
    const [gm2] = await table.joinAll("gm2");
    await updateActor(table, gm, "Thug 1", { "system.attributes.hp.value": 3 });
    const before = await stateOf(gm, "Thug 1");
    const card = await shoot(table, gm, PLAIN_SHOT);
    expect(await hpOf(gm, "Thug 1")).toBe(0);

    // The second GM has not heard of the first undo when they press theirs.
    await unfold(lastCard(gm2), "Adjust");
    const release = table.hold(gm2);
    await adjust(table, card, "Undo hit");
    expect(await stateOf(gm, "Thug 1")).toEqual(before);
    await buttonOn(lastCard(gm2), "Undo hit").click();
    release();
    await table.settled();
    expect(await stateOf(gm, "Thug 1")).toEqual(before);
    expect(await textOf(card)).toContain("UNDONE");

    await press(table, card, "Redo");
    expect(await hpOf(gm, "Thug 1")).toBe(0);
  });

  test("overruling a failed save takes back what followed from it", async () => {
    const table = await openTable({ generation });
    const gm = await table.join("gm");
    const card = await shoot(table, gm, LEG_CRITICAL);
    const before = await stateOf(gm, "Mara");
    await press(table, card, "Roll", { d20: [3, 10] });
    expect(await speedOf(gm, "Mara")).toBe(20);
    await adjust(table, card, "Count as made");
    expect(await stateOf(gm, "Mara")).toEqual(before);
    expect(await textOf(card)).toContain("Made (GM's ruling)");
    await adjust(table, card, "Count as failed");
    expect(await speedOf(gm, "Mara")).toBe(20);
  });

  test("names appear as typed on cards, notices, effects and windows", async () => {
    const [name, weapon] = ["<img src=x onerror=alert(1)>", "[[1d6]] @UUID[x] {{y}}"];
    const table = await openTable({ generation });
    const [gm, alice] = await table.joinAll("gm", "alice");
    await gm.evaluate(
      async ([token, item]) => {
        await practice.item("Brand", "Spear").update({ name: item });
        await practice.actor("Thug 1").update({ name: token });
        await practice.token("Thug 1").update({ name: token });
      },
      [name, weapon],
    );
    // A spear in the neck, with a failed save, sprays and sticks.
    const dice = { d20: [20, 19, 2, 19], d100: [10], d4: [1, 1, 4] };
    await shoot(table, gm, { by: "Brand", weapon, at: name, dice });
    await gm.evaluate(async () => void (await game.combat.update({ turn: 1 }), await game.combat.nextTurn()));
    await table.settled();

    for (const page of [gm, alice]) {
      expect(await textOf(lastCard(page))).toContain(`Brand ${weapon} CRITICAL ${name}`);
      expect(await textOf(notices(page))).toContain(name);
    }
    await press(table, lastCard(gm), "Wounds");
    const sheet = gm.locator(".application.house-damage");
    expect(await textOf(sheet)).toContain(name);
    expect(await textOf(sheet)).toContain(weapon);
    const description = await gm.evaluate(async (who) => {
      const holder = document.createElement("div");
      const wound = practice.actor(who).effects.find((effect) => effect.name.startsWith("Neck"));
      holder.innerHTML = await foundry.applications.ux.TextEditor.implementation.enrichHTML(wound.description);
      return holder.textContent;
    }, name);
    expect(description).toContain(weapon);
    for (const page of [gm, alice]) {
      expect(await page.locator("img[src=x], .house-damage .inline-roll").count()).toBe(0);
    }
  });

  test("a hit's record stays under 4 kB, and drawing 500 old cards writes and rolls nothing", MATRIX, async () => {
    const table = await openTable({ generation });
    const gm = await table.join("gm");
    await gm.evaluate(async () => {
      const dagger = practice.item("Mara", "Dagger").toObject();
      const items = Array.from({ length: 300 }, (_, index) => ({ ...dagger, _id: undefined, name: `Dagger ${index}` }));
      await practice.actor("Mara").createEmbeddedDocuments("Item", items);
    });
    await shoot(table, gm, LEG_CRITICAL);
    await press(table, lastCard(gm), "Roll", { d20: [3, 10] });
    expect(Buffer.byteLength((await records(gm))[0])).toBeLessThan(4096);

    await gm.evaluate(async () => {
      const card = game.messages.find(({ flags }) => flags["house-damage"]?.card).toObject();
      await ChatMessage.createDocuments(Array.from({ length: 499 }, () => ({ ...card, _id: undefined })));
    });
    await table.settled();
    await table.dice({ d20: [1], d100: [1], d6: [1], d4: [1] });
    const dice = table.diceLeft();
    await table.reload(gm);
    await table.settled();
    table.clearWrites();
    await gm.evaluate(async () => {
      CONFIG.ChatMessage.batchSize = 600;
      await ui.chat.render();
    });
    await table.settled();
    expect(await cards(gm).count()).toBe(500);
    expect(table.writes).toEqual([]);
    expect(table.diceLeft()).toEqual(dice);
    expect(await effectsOf(gm, "Mara")).toContain("Right thigh: bleeding 2");
  });
});

// The profiles name their roll modes differently.
describe.each(GENERATIONS)("roll modes on v%i", (generation) => {
  test("cards and saves keep the attack's audience, and an owner outside it is still asked", async () => {
    const table = await openTable({ generation });
    const [gm, alice, bob] = await table.joinAll("gm", "alice", "bob");
    const pages = { gm, alice, bob };
    const readers = async (id) => {
      const read = (page) => page.evaluate((key) => game.messages.get(key).isContentVisible, id);
      const seen = await Promise.all(Object.values(pages).map(read));
      return Object.keys(pages).filter((_, index) => seen[index]);
    };
    const newestCard = () => lastCard(gm).getAttribute("data-card");
    const newestRoll = () => gm.evaluate(() => game.messages.contents.findLast(({ rolls }) => rolls.length).id);

    const audiences = { public: ["gm", "alice", "bob"], gm: ["gm", "alice"], self: ["gm", "alice"], blind: ["gm"] };
    for (const [mode, audience] of Object.entries(audiences)) {
      await updateActor(table, gm, "Brand", { "system.attributes.hp.value": 48 });
      await alice.evaluate((chosen) => practice.setRollMode(chosen), mode);
      await attack(table, alice, { ...LEG_CRITICAL, by: "Mara", at: "Brand" });
      const card = await newestCard();
      expect(await readers(card), mode).toEqual(audience);
      for (const [user, page] of Object.entries(pages)) {
        const drawn = page.locator(`#chat [data-message-id="${card}"] .hd-card`);
        expect(await drawn.count(), mode).toBe(audience.includes(user) ? 1 : 0);
      }

      const asked = mode === "public" ? lastCard(bob) : prompts(bob).last();
      if (mode !== "public") expect(await textOf(asked)).not.toMatch(/Mara|Pistol|thigh|damage/);
      await press(table, asked, "Roll", { d20: [19] });
      expect(await savesOf(gm), mode).toEqual(["✓ Made (19)"]);
      expect(await buttonsOn(asked), mode).not.toContain("Roll");
      expect((await readers(await newestRoll())).includes("alice"), mode).toBe(mode !== "blind");
    }

    expect(await cards(alice).count()).toBe(3);
    await adjust(table, lastCard(gm), "Reveal to all");
    expect(await cards(alice).count()).toBe(4);
    expect(await textOf(lastCard(bob))).toContain("Made (19)");
  });
});

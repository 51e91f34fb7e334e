// What else goes on in a world: a calendar that runs by itself, crowds, and tokens that the GM reconfigures.
import { expect, test } from "vitest";
import { openTable } from "../practice-table/harness.js";
import { adjust, answer, cards, lastCard, notices, press, textOf } from "./support/cards.js";
import { attack, clickDamage, damageRolls, hpOf, updateActor } from "./support/dnd5e.js";
import { act, advance, BLEED_2, combat, inflict } from "./support/wounds.js";

async function open(...users) {
  const table = await openTable();
  return [table, ...(await table.joinAll("gm", ...users))];
}

/** Moves the world clock in steps of a second, as a real-time calendar does. */
const tick = (table, gm, seconds) =>
  act(
    table,
    gm,
    async (steps) => {
      for (let step = 0; step < steps; step++) await game.time.advance(1);
    },
    seconds,
  );

const rowsOn = (page) => page.locator("#chat .hd-notice .hd-row");
const textsOf = async (rows) => Promise.all((await rows.locator("p").all()).map(textOf));
const change = (table, gm, name, fields) =>
  act(table, gm, ([who, to]) => practice.token(who).update(to), [name, fields]);

test("a minute of a running calendar grows one notice, whose Undo gives its row back", async () => {
  const [table, gm, alice] = await open("alice");
  await combat(table, gm, "delete");
  await inflict(table, gm, "Thug 1", BLEED_2, { d20: [19] });
  await tick(table, gm, 24);
  expect(await textsOf(rowsOn(alice))).toEqual(["Thug 1 Bleeds 8."]);
  await press(table, rowsOn(gm), "Undo");
  expect(await hpOf(gm, "Thug 1")).toBe(40);

  await tick(table, gm, 48);
  expect(await notices(alice).count()).toBe(1);
  expect(await textsOf(rowsOn(alice))).toEqual([
    "Thug 1 UNDONE Bleeds 8.",
    "Thug 1 Bleeds 14.",
    "Thug 1 Bleeds 2. Passes out from blood loss.",
  ]);
  await press(table, rowsOn(gm).last(), "Undo");
  expect(await gm.evaluate(() => practice.actor("Thug 1").statuses.has("unconscious"))).toBe(false);
  expect(await hpOf(gm, "Thug 1")).toBe(26);
  await adjust(table, lastCard(gm), "Undo hit");
  expect(await hpOf(gm, "Thug 1")).toBe(40);
});

test("a hidden patient's notices grow apart from the others', and any other message ends both", async () => {
  const [table, gm, alice] = await open("alice");
  await combat(table, gm, "delete");
  await change(table, gm, "Thug 2", { hidden: true });
  await inflict(table, gm, "Thug 1", BLEED_2, { d20: [19] });
  await advance(table, gm, 3);
  await inflict(table, gm, "Thug 2", BLEED_2, { d20: [19] });
  for (let step = 0; step < 4; step++) await advance(table, gm, 3);
  expect(await textsOf(rowsOn(alice))).toEqual(["Thug 1 Bleeds 4."]);
  expect(await textsOf(rowsOn(gm))).toEqual(["Thug 1 Bleeds 4.", expect.stringMatching(/^Thug 2 Bleeds 4\./)]);
  await act(table, alice, () => ChatMessage.create({ content: "We search the room." }));
  await advance(table, gm, 3);
  expect(await notices(alice).count()).toBe(2);
});

test("a correction ends a growing notice, and a question for the GM starts a new one", async () => {
  const [table, gm] = await open();
  await combat(table, gm, "delete");
  await inflict(table, gm, "Mara", BLEED_2, { d20: [19] });
  await advance(table, gm, 18);
  await adjust(table, lastCard(gm), "Undo hit");
  await press(table, lastCard(gm), "Redo");
  await advance(table, gm, 6);
  expect(await textsOf(rowsOn(gm))).toEqual(["Mara Bleeds 6.", "Mara Bleeds 2."]);
  await advance(table, gm, 3600);
  expect(await notices(gm).count()).toBe(3);
  expect(await notices(gm).last().getByRole("button").count()).toBeGreaterThan(0);
});

test("each round of a combat keeps its own notice", async () => {
  const [table, gm] = await open();
  await inflict(table, gm, "Mara", BLEED_2, { d20: [19] });
  for (let round = 0; round < 2; round++) await combat(table, gm, "nextRound");
  expect(await notices(gm).count()).toBe(2);
});

test.each([
  ["in combat", (table, gm) => combat(table, gm, "nextRound"), () => undefined],
  ["outside combat", (table, gm) => advance(table, gm, 6), (table, gm) => combat(table, gm, "delete")],
])("a token that was linked for a while bleeds on round by round, %s", async (_, round, prepare) => {
  const [table, gm] = await open();
  await prepare(table, gm);
  await inflict(table, gm, "Thug 1", BLEED_2, { d20: [19] });
  await round(table, gm);
  const before = await hpOf(gm, "Thug 1");
  await change(table, gm, "Thug 1", { actorLink: true });
  for (let linked = 0; linked < 2; linked++) await round(table, gm);
  await change(table, gm, "Thug 1", { actorLink: false });
  const lost = [before - (await hpOf(gm, "Thug 1"))];
  for (let after = 0; after < 2; after++) {
    await round(table, gm);
    lost.push(before - (await hpOf(gm, "Thug 1")));
  }
  expect(lost).toEqual([0, 2, 4]);
  expect(await hpOf(gm, "Thug")).toBe(40);
});

test("Undo is refused while the token is linked, and works once it is not", async () => {
  const [table, gm] = await open();
  await combat(table, gm, "delete");
  await inflict(table, gm, "Thug 1", BLEED_2, { d20: [19] });
  await advance(table, gm, 12);
  await change(table, gm, "Thug 1", { actorLink: true });
  await press(table, rowsOn(gm), "Undo");
  await adjust(table, lastCard(gm), "Undo hit");
  const refusal = expect.stringContaining("has been linked");
  expect(table.notifications.map(({ text }) => text)).toEqual([refusal, refusal]);
  await change(table, gm, "Thug 1", { actorLink: false });
  expect(await hpOf(gm, "Thug 1")).toBe(36);
  await adjust(table, lastCard(gm), "Undo hit");
  expect(await hpOf(gm, "Thug 1")).toBe(40);
});

const removeWalls = (table, gm) =>
  act(table, gm, () =>
    canvas.scene.deleteEmbeddedDocuments(
      "Wall",
      canvas.scene.walls.map(({ id }) => id),
    ),
  );

test("a push that is corrected after the attacker has followed keeps its direction, and the attacker keeps up", async () => {
  const [table, gm] = await open();
  await removeWalls(table, gm);
  await updateActor(table, gm, "Thug 1", { "system.attributes.hp": { max: 400, value: 400 } });
  const columns = () => gm.evaluate(() => ["Brand", "Thug 1"].map((name) => practice.token(name).x / 100));
  const start = await columns();
  const moved = async () => (await columns()).map((column, index) => column - start[index]);
  async function pick(row, d6) {
    await adjust(table, lastCard(gm), "Pick d100 row…");
    await table.dice({ d6 });
    await answer(table, gm, { [await gm.locator("dialog.house-damage select").getAttribute("name")]: row });
  }
  await attack(table, gm, { by: "Brand", weapon: "Spear", at: "Thug 1", dice: { d20: [20, 4, 18], d100: [30] } });
  await pick("triple", [5, 5]);
  await press(table, lastCard(gm), "Follow");
  expect(await moved()).toEqual([2, 2]);
  await pick("quadruple", [5, 5, 5]);
  expect(await moved()).toEqual([3, 3]);
  await adjust(table, lastCard(gm), "Undo hit");
  expect(await moved()).toEqual([0, 0]);
});

test("a knockback stops short of whoever stands behind, and the card says so", async () => {
  const [table, gm, bob] = await open("bob");
  const [x, y] = await gm.evaluate(() => [practice.token("Thug 1").x, practice.token("Thug 1").y]);
  await removeWalls(table, gm);
  await change(table, gm, "Dog", { x: x + 300, y });
  const dice = { d20: [20, 2, 18], d100: [63], d6: [6, 6, 6] };
  await attack(table, bob, { by: "Brand", weapon: "Club", at: "Thug 1", dice });
  expect(await bob.evaluate(() => practice.token("Thug 1").x)).toBe(x + 200);
  expect(await textOf(lastCard(bob))).toContain("The push ended against another creature.");
});

test("an attack on 51 targets says the limit and keeps the system's damage, and our own is refused", async () => {
  const [table, gm, alice] = await open("alice");
  const mob = Array.from({ length: 51 }, (_, index) => `Mob ${index}`);
  await act(
    table,
    gm,
    (names) => {
      const { actorId } = practice.token("Thug 1");
      const place = (name, index) => ({ name, actorId, x: (index % 13) * 100, y: Math.floor(index / 13) * 100 });
      return canvas.scene.createEmbeddedDocuments("Token", names.map(place));
    },
    mob,
  );
  const { usage } = await attack(table, alice, { by: "Mara", weapon: "Pistol", at: mob, dice: { d20: [13] } });
  expect(table.notifications).toEqual([
    { user: "alice", type: expect.stringMatching(/^warn/), text: expect.stringMatching(/at most 50 targets.* has 51/) },
  ]);
  expect(await cards(gm).count()).toBe(0);
  await clickDamage(table, alice, usage);
  expect(await damageRolls(alice)).toHaveLength(1);

  const own = alice.evaluate(() => {
    const options = { attacker: practice.token("Mara"), bonus: 0, damage: "1d4", dialog: false };
    return game.modules.get("house-damage").api.attack(options);
  });
  await expect(own).rejects.toThrow("at most 50 shots");
});

test("another module's adapter gets the care of a patient as one field with its full path", async () => {
  const [table, gm] = await open();
  await inflict(table, gm, "Mara", BLEED_2, { d20: [19] });
  const fields = await gm.evaluate(() => {
    let host;
    game.modules.get("house-damage").api.registerSystem({ id: "dnd5e", listen: (given) => (host = given) });
    return ["Brand", "Mara"].map((name) => host.care(practice.actor(name), "rested"));
  });
  expect(fields).toEqual([{}, { "flags.house-damage.care.rested": 1 }]);
});

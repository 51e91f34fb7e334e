// What else goes on in a world: a calendar that runs by itself, crowds, and tokens that the GM reconfigures.
import { expect, test } from "vitest";
import { openTable } from "../practice-table/harness.js";
import { adjust, cards, lastCard, notices, press, textOf } from "./support/cards.js";
import { attack, clickDamage, damageRolls, hpOf } from "./support/dnd5e.js";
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

test("a knockback stops short of whoever stands behind, and the card says so", async () => {
  const [table, gm, bob] = await open("bob");
  const [x, y] = await gm.evaluate(() => [practice.token("Thug 1").x, practice.token("Thug 1").y]);
  await act(table, gm, () =>
    canvas.scene.deleteEmbeddedDocuments(
      "Wall",
      canvas.scene.walls.map(({ id }) => id),
    ),
  );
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

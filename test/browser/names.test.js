// What cards and notices call a creature, and how a name leads to its token.
import { expect, test } from "vitest";
import { openTable } from "../practice-table/harness.js";
import { adjust, cards, lastCard, nextRound, notices, PLAIN_SHOT, shoot, textOf } from "./support/cards.js";
import { act, BLEED_2, inflict } from "./support/wounds.js";

/** The ready world, with thugs whose nameplates only their owner sees and whose actor has a name of its own. */
async function open(settings = {}) {
  const table = await openTable({ settings });
  const [gm, alice] = await table.joinAll("gm", "alice");
  await act(table, gm, async () => {
    await practice.token("Thug 1").baseActor.update({ name: "Doppelganger" });
    for (const number of [1, 2, 3]) await practice.token(`Thug ${number}`).update({ displayName: 20 });
  });
  return { table, gm, alice };
}

const change = (table, gm, name, fields) =>
  act(table, gm, ([who, to]) => practice.token(who).update(to), [name, fields]);
const hovered = (page) =>
  page.evaluate(() => canvas.tokens.placeables.filter(({ hover }) => hover).map(({ id }) => id));
const logOf = (page) =>
  page.evaluate(() => JSON.stringify(game.messages.filter(({ flags }) => flags["house-damage"]?.card)));

test("players read the token's name whatever its nameplate, never the actor's, and none for a hidden token", async () => {
  const { table, gm, alice } = await open();
  expect(await textOf(await shoot(table, alice, PLAIN_SHOT))).toMatch(/^Mara.* Thug 1 /);
  await inflict(table, gm, "Thug 2", BLEED_2, { d20: [19] });
  await nextRound(table, gm);
  await nextRound(table, gm);
  expect(await textOf(notices(alice).last())).toBe("Thug 2 Bleeds 2.");

  await change(table, gm, "Thug 3", { hidden: true });
  await shoot(table, gm, { by: "Thug 3", weapon: "Pistol", at: "Mara", dice: { d20: [2] } });
  expect(await textOf(lastCard(alice).locator(".hd-summary"))).toBe("Someone misses Mara");
  expect(await textOf(lastCard(gm).locator(".hd-summary"))).toBe("Thug 3 misses Mara");
  expect(await lastCard(alice).getByRole("link").allTextContents()).toEqual(["Mara"]);

  await shoot(table, gm, { by: "Doppelganger", weapon: "Pistol", at: "Mara", dice: { d20: [2] } });
  expect(await textOf(lastCard(alice).locator(".hd-summary"))).toBe("Thug misses Mara");
  expect(await logOf(alice)).not.toMatch(/Doppelganger|Thug 3/);
});

test("a linked NPC goes by its token on the players' scene, and never by one that only the GM views", async () => {
  const { table, gm, alice } = await open();
  await act(table, gm, async () => {
    const token = practice.token("Hooded Stranger");
    const inn = await Scene.create({ name: "Inn", width: 1400, height: 1000 });
    await inn.createEmbeddedDocuments("Token", [{ ...token.toObject(), _id: undefined }]);
    await token.update({ name: "Duke Varro" });
    await token.parent.update({ active: false });
    await inn.update({ active: true });
  });
  for (const page of [gm, alice]) await act(table, page, () => practice.viewScene("Inn"));
  await inflict(table, gm, "Hooded Stranger", BLEED_2, { d20: [19] });
  await act(table, gm, () => game.time.advance(18));
  expect(await textOf(notices(alice).last())).toMatch(/^Hooded Stranger Bleeds/);

  await act(table, gm, () => game.combats.contents[0].delete());
  await act(table, gm, () => practice.token("Hooded Stranger").delete());
  await act(table, gm, () => practice.viewScene("Warehouse Yard"));
  await act(table, gm, () => game.time.advance(6));
  expect(await textOf(notices(alice).last())).toMatch(/Someone Bleeds 2\.$/);
  expect(await alice.locator("#chat").innerText()).not.toContain("Varro");
});

test("a wrong data path that stops a player's click is named to the GM alone", async () => {
  const table = await openTable({ world: "dark-conspiracy" });
  const [gm, alice] = await table.joinAll("gm", "alice");
  const setValues = (values) =>
    act(
      table,
      gm,
      async (data) => {
        const { actor } = canvas.scene.tokens.find((token) => !token.actor.hasPlayerOwner);
        await actor.update({ name: "Doppelganger", "flags.house-damage.profile": { format: 1, data } });
      },
      JSON.stringify({ values }),
    );
  await setValues({ defense: 10, hp: 30 });
  await table.dice({ d20: [15] });
  await act(table, alice, () => {
    const attacker = canvas.scene.tokens.find(({ isOwner }) => isOwner);
    const targets = [canvas.scene.tokens.find(({ actor }) => !actor.hasPlayerOwner)];
    const options = { attacker, targets, kind: "rollHigh", bonus: 0, damage: "1d4 + 4", dialog: false };
    return game.modules.get("house-damage").api.attack(options);
  });
  await setValues({ defense: 10, hp: "system.nope" });
  table.expectErrors("The data path “system.nope”");
  await adjust(table, lastCard(alice), "Halve damage");
  const told = (name) => table.notifications.filter(({ user }) => user === name).map(({ text }) => text);
  expect(told("alice")).toEqual([expect.stringContaining("The GM has been told why.")]);
  expect(told("gm").at(-1)).toContain("Doppelganger");
});

test("with names kept secret, each unnamed creature has a tag of its own that lasts", async () => {
  const { table, gm, alice } = await open({ "house-damage.namesByNameplate": true });
  for (const name of ["Thug 1", "Thug 2", "Thug 1"]) await inflict(table, gm, name, BLEED_2, { d20: [19] });
  const namesOn = (found) => found.locator(".hd-who .hd-name, .hd-row .hd-name").allTextContents();
  const [first, second, third] = await namesOn(cards(alice));
  for (const name of [first, second]) expect(name).toMatch(/^Someone \(\w{2,3}\)$/);
  expect([first === second, first === third]).toEqual([false, true]);
  expect(await lastCard(gm).getByTitle(`Others read “${first}”`).first().textContent()).toBe("Thug 1");
  expect(await logOf(alice)).not.toContain("Thug");

  await act(table, gm, () => game.combat.delete());
  await act(table, gm, () => game.time.advance(6));
  expect((await namesOn(notices(alice).last())).sort()).toEqual([first, second].sort());
  await act(table, gm, () => practice.token("Thug 1").delete());
  await change(table, gm, "Thug 3", { displayName: 30 });
  await inflict(table, gm, "Thug 3", BLEED_2, { d20: [19] });
  expect(await namesOn(cards(alice))).toEqual([first, second, first, "Thug 3"]);
});

test("among namesakes a name highlights its own token and pans to it, for those who can see it", async () => {
  const { table, gm, alice } = await open();
  await shoot(table, alice, { ...PLAIN_SHOT, at: "Thug 2" });
  const { id, center } = await gm.evaluate(async () => {
    const { id, center } = practice.token("Thug 2").object;
    for (const name of ["Thug 1", "Thug 3"]) await practice.token(name).update({ name: "Thug 2" });
    return { id, center };
  });
  for (const page of [gm, alice]) {
    await page.evaluate(() => {
      window.pans = [];
      Hooks.on("canvasPan", (_canvas, { x, y }) => window.pans.push({ x, y }));
    });
  }
  const name = (page) => lastCard(page).getByRole("link", { name: "Thug 2" });
  const pans = (page) => page.evaluate(() => window.pans.splice(0));
  await name(alice).hover();
  expect(await hovered(alice)).toEqual([id]);
  await name(alice).click();
  await name(alice).press("Enter");
  expect(await pans(alice)).toEqual([center, center]);
  await alice.mouse.move(0, 0);
  expect(await hovered(alice)).toEqual([]);

  await act(table, gm, (token) => canvas.scene.tokens.get(token).update({ hidden: true }), id);
  for (const page of [gm, alice]) await name(page).click();
  expect([await hovered(alice), await pans(alice)]).toEqual([[], []]);
  expect([await hovered(gm), await pans(gm)]).toEqual([[id], [center]]);

  await act(table, gm, (token) => canvas.scene.tokens.get(token).delete(), id);
  await gm.mouse.move(0, 0);
  expect(await name(gm).count()).toBe(0);
});

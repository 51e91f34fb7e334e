// From the Attack button to a bleeding token.
// MODULE_DIR names another module folder to play it on, such as an unpacked zip.
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { GENERATIONS, openTable } from "../practice-table/harness.js";
import {
  buttonsOn,
  cards,
  HAND_SHOT,
  lastCard,
  LEG_CRITICAL,
  nextRound,
  notices,
  PLAIN_SHOT,
  press,
  shoot,
  textOf,
} from "./support/cards.js";
import { damageRolls, effectsOf, hpOf, speedOf, stateOf } from "./support/dnd5e.js";

const folder = process.env.MODULE_DIR ? { moduleDir: resolve(process.env.MODULE_DIR) } : {};

test.each(GENERATIONS)("a fight plays from the attack to the reload on v%i", async (generation) => {
  const table = await openTable({ generation, ...folder });
  const [gm, alice, bob] = await table.joinAll("gm", "alice", "bob");

  // An ordinary hit needs no click beyond the attack.
  const hit = await shoot(table, alice, PLAIN_SHOT);
  expect(await textOf(hit)).toMatch(/Mara Pistol HIT Thug 1 Right leg 9 damage/);
  expect(await hit.locator(".hd-struck").getAttribute("data-zone")).toBe("rightLeg");
  expect(await hpOf(gm, "Thug 1")).toBe(31);

  // A critical wounds at once, and asks the victim's owner for the save.
  await shoot(table, gm, LEG_CRITICAL);
  const critical = cards(alice).nth(1);
  expect(await textOf(critical)).toMatch(/CRITICAL Mara Right thigh Double damage\* 16 damage Bleeds 2 a round/);
  expect(await textOf(critical)).toContain("Mara: Dexterity, DC 15*");
  expect(await stateOf(gm, "Mara")).toMatchObject({ hp: 22, walk: 30 });
  expect(await buttonsOn(lastCard(bob))).not.toContain("Roll");
  await press(table, critical, "Roll", { d20: [3, 10] });
  expect(await textOf(lastCard(bob))).toMatch(/Speed −10 ft.*Failed \(8\)/);
  expect(await speedOf(alice, "Mara")).toBe(20);

  await nextRound(table, gm);
  expect(await hpOf(alice, "Mara")).toBe(20);
  await nextRound(table, gm);
  expect(await hpOf(alice, "Mara")).toBe(18);
  expect(await notices(alice).count()).toBe(2);
  expect(await textOf(notices(alice).last())).toBe("Mara Bleeds 2.");

  // Another player's character closes the wound.
  await press(table, lastCard(bob), "Treat", { d20: [15] });
  expect(await textOf(notices(alice).last())).toContain("the wound is closed");
  await nextRound(table, gm);
  expect(await stateOf(alice, "Mara")).toMatchObject({ hp: 18, walk: 20 });

  const maiming = await shoot(table, alice, HAND_SHOT);
  const [, fingers] = /Severed from the right hand: (.+?)\./.exec(await textOf(maiming));
  expect(fingers.split(", ")).toHaveLength(2);
  expect(await effectsOf(gm, "Thug 3")).toContain(`Right hand lacks: ${fingers}`);
  expect(await hpOf(gm, "Thug 3")).toBe(36);
  expect(await damageRolls(gm)).toEqual([]);

  const everything = async (page) => ({
    actors: await Promise.all(["Mara", "Thug 1", "Thug 2", "Thug 3"].map((name) => stateOf(page, name))),
    log: await page.locator("#chat .hd-card").allInnerTexts(),
  });
  const before = [await everything(gm), await everything(alice)];
  table.clearWrites();
  await Promise.all([table.reload(gm), table.reload(alice)]);
  await table.settled();
  expect([await everything(gm), await everything(alice)]).toEqual(before);
  // The GM's new tab only says, in a setting, that it writes from now on.
  expect(table.writes.filter(({ type }) => type !== "Setting")).toEqual([]);
});

// The plan that a dnd5e creature has when its profile names none.
import { expect, test } from "vitest";
import { weapon } from "../../practice-table/systems/dnd5e/builders.js";
import { openYard } from "../support/dnd5e-yard.js";
import { revert, transform } from "../support/druid.js";
import { click, close, openWounds } from "../support/windows.js";

async function planOf(table, gm, name) {
  const sheet = await openWounds(table, gm, name);
  const label = await sheet.locator(".hd-figure").getAttribute("aria-label");
  await close(sheet);
  return label.split(":")[0];
}

test("an unlinked token that turns into an ape has hands, and as a bear four legs", async () => {
  const beast = (attack) => ({
    kind: "beast",
    items: [weapon(attack, "1d6 bludgeoning", { kind: "natural", identifier: attack })],
  });
  const { table, gm } = await openYard({ foes: { Shaman: {}, Ape: beast("fist"), Bear: beast("bite") } });
  const ape = await transform(table, gm, "Shaman", { into: "Ape" });
  expect(await planOf(table, gm, ape)).toBe("Biped");
  await revert(table, gm, ape);
  expect(await planOf(table, gm, await transform(table, gm, "Shaman"))).toBe("Quadruped");
});

test("an ooze with armour on a biped's zones stays a biped, and its profile says so", async () => {
  const profile = { format: 1, data: JSON.stringify({ armor: { chest: 1 } }) };
  const { table, gm } = await openYard({ foes: { Ooze: { kind: "ooze", flags: { "house-damage": { profile } } } } });
  expect(await planOf(table, gm, "Ooze")).toBe("Biped");
  const sheet = await openWounds(table, gm, "Ooze");
  await click(table, sheet, "Profile");
  const picked = sheet.getByRole("combobox", { name: "Body plan" }).locator(":checked");
  expect(await picked.innerText()).toBe("Default: Biped");
});

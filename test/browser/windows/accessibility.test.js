import { expect, test } from "vitest";
import { openTable } from "../../practice-table/harness.js";
import { MATRIX } from "../support/matrix.js";
import {
  addHarm,
  chooser,
  click,
  close,
  fill,
  harmEditor,
  openTriage,
  openWounds,
  pickInHeader,
  seriousFaults,
} from "../support/windows.js";

test("no window has a serious accessibility fault, in light or in dark", { ...MATRIX, timeout: 240_000 }, async () => {
  const table = await openTable({
    settings: { "house-damage.welcomed": false, "house-damage.attackKind": "rollUnder" },
  });
  const [gm, alice] = await table.joinAll("gm", "alice");
  const faults = {};
  const check = async (name, window, keep = false) => {
    faults[name] = await seriousFaults(window);
    if (!keep) await close(window);
  };

  await check("welcome", gm.locator("#chat .hd-welcome"), true);
  await gm.locator("#chat .hd-welcome button").click();
  await check("set-up", gm.locator(".hd-setup"));

  const sheet = await openWounds(table, gm, "Mara");
  await addHarm(table, sheet, { Place: "Left hand", Index: true, "Internal bleeding": true, clock: {} });
  await addHarm(table, sheet, { Kind: "Severed fingers" });
  await click(table, sheet, /^Edit: Left hand/);
  await fill(table, harmEditor(gm), { "Bleed a round": "x" });
  await check("editor", harmEditor(gm));
  await check("wounds", sheet, true);
  await click(table, sheet, "Profile");
  for (const title of ["Skills", "Rep tables"]) await sheet.getByText(title, { exact: true }).click();
  await check("profile", sheet);
  await pickInHeader(table, gm, "profile", "Mara", "Pistol");
  await check("item", gm.locator(".hd-item-profile"));

  const triage = await openTriage(table, gm);
  await click(table, triage, "Treat: Mara");
  await check("chooser", chooser(gm));
  await click(table, triage, "An hour");
  await check("triage", triage);

  const own = await openWounds(table, alice, "Mara");
  await check("a player's wounds", own, true);
  await click(table, own, "Profile");
  await check("a player's profile", own);
  expect(Object.entries(faults).filter(([, list]) => list.length)).toEqual([]);
});

test("the wound sheet works by keyboard, and keeps the focus through a redraw", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  const sheet = await openWounds(table, gm, "Mara");
  await addHarm(table, sheet, {});
  await table.dice({ d20: [8] });
  await sheet.getByLabel("Healer").focus();
  for (const key of ["Tab", "Tab", "Tab", "Enter"]) await gm.keyboard.press(key);
  await sheet.getByText("Chest: stop-gap").waitFor();
  expect(await gm.locator(":focus").innerText()).toBe("Medicine (DC 15)");
});

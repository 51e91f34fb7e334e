// Writes the README's picture: a player's view of a critical on the practice table. Build first.
import { fileURLToPath } from "node:url";
import { PLAIN_SHOT, shoot } from "../test/browser/support/cards.js";
import { closeBrowser, Table } from "../test/practice-table/table.js";

const path = fileURLToPath(new URL("../docs/images/practice-table.png", import.meta.url));

const table = await Table.open({ world: "dnd5e" });
try {
  const [gm, alice] = await table.joinAll("gm", "alice");
  await alice.setViewportSize({ width: 1366, height: 820 });
  await shoot(table, alice, PLAIN_SHOT);
  await alice.locator("#board .floating").waitFor({ state: "detached" });
  // A bullet in Mara's right thigh, for triple damage. Her Reflex save is still to roll.
  await shoot(table, gm, {
    by: "Thug 2",
    weapon: "Pistol",
    at: "Mara",
    dice: { d20: [20, 7], d100: [58], d6: [2, 3] },
  });
  await alice.mouse.move(0, 0);
  await alice.screenshot({ path });
  console.error(`Wrote ${path}`);
} finally {
  await table.close().finally(closeBrowser);
}

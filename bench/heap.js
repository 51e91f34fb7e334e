// The heap after 5,000 attacks whose cards and wounds were deleted, against after 500.
// One GM tab rolls, writes and draws.
/* global bench */
import assert from "node:assert/strict";
import { ratio } from "./support/figures.js";
import { range, targetNames, WEAPONS, WEAPONS_AT_HAND } from "./support/range.js";
import { seat } from "./support/seats.js";

const [EARLY, LATE] = [500, 5000];
const BATCH = 25;
const TARGETS = targetNames(5);

/** In the page: some attacks, after which the GM clears the log, deletes the effects and refills the hit points. */
async function playBatch({ count, weapons, targets }) {
  for (let index = 0; index < count; index++) {
    await bench.attack(weapons[index % weapons.length], targets[index % targets.length]);
  }
  const tally = { cards: game.messages.filter((message) => bench.flagsOf(message).card).length, wounds: 0, damage: 0 };
  await bench.clearLog();
  for (const name of targets) {
    const actor = practice.actor(name);
    const { value, max } = actor.system.attributes.hp;
    tally.wounds += bench.wounds(name).length;
    tally.damage += max - value;
    await actor.deleteEmbeddedDocuments(
      "ActiveEffect",
      actor.effects.map(({ id }) => id),
    );
    await actor.update({ "system.attributes.hp.value": max });
  }
  return tally;
}

async function heapOf(page) {
  const devtools = await page.context().newCDPSession(page);
  for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  await devtools.detach();
  return usedSize;
}

export default async function measure() {
  const { table, gm } = await seat(
    { world: range({ targets: TARGETS.length }), settings: WEAPONS_AT_HAND, logWrites: false },
    "gm",
  );
  await gm.evaluate(() => bench.hidePage());
  const total = { cards: 0, wounds: 0, damage: 0 };
  const heap = {};
  for (let attacks = BATCH; attacks <= LATE; attacks += BATCH) {
    const tally = await gm.evaluate(playBatch, { count: BATCH, weapons: WEAPONS, targets: TARGETS });
    for (const key of Object.keys(total)) total[key] += tally[key];
    if (attacks !== EARLY && attacks !== LATE) continue;
    await table.settled();
    heap[attacks] = await heapOf(gm);
  }
  assert.ok(total.cards >= LATE && total.damage > LATE, `The attacks did too little: ${JSON.stringify(total)}`);
  assert.ok(total.wounds > LATE / 50, `The attacks left only ${total.wounds} wounds.`);
  await table.close();

  const [early, late] = [heap[EARLY] / 1e6, heap[LATE] / 1e6];
  const row = ratio("Heap after 5,000 attacks, against 500", late, early, { goal: 1.2, of: "MB" });
  return [
    { ...row, detail: `${row.detail}; ${total.wounds} wounds` },
    { label: "… its growth for each attack", figure: (heap[LATE] - heap[EARLY]) / (LATE - EARLY), unit: " bytes" },
  ];
}

// Triage's "Let it run" for all, with 200 held patients against 20.
/* global bench */
import assert from "node:assert/strict";
import { costOf, costRows } from "./support/cost.js";
import { interleave } from "./support/figures.js";
import { range, targetNames } from "./support/range.js";
import { BLEEDING, seat, wound } from "./support/seats.js";

const [FEW, MANY] = [20, 200];
const HOUR = 60 * 60;

/** In the page: replaces the targets with copies of a bleeding one, and moves the clock further than they would live. */
async function holdAll({ patient, names, seconds }) {
  document.querySelector(".hd-triage [data-action=close]")?.click();
  await bench.clearLog();
  const { scene } = canvas;
  const old = scene.tokens.filter(({ actorLink }) => !actorLink).map(({ id }) => id);
  await scene.deleteEmbeddedDocuments("Token", old);
  const copies = names.map((name) => ({ ...patient, name }));
  await scene.createEmbeddedDocuments("Token", copies);
  await Promise.all([bench.nextNotice(), game.time.advance(seconds)]);
  await game.modules.get("house-damage").api.open("triage");
}

/** In the page: clicks the button, and waits for the last death. */
async function letItRun(count) {
  let left = count;
  const hook = Hooks.on("createActiveEffect", ({ statuses }) => void (left -= statuses.has("dead")));
  bench.start();
  document.querySelector(".hd-triage [data-action=decideAll][data-answer=run]").click();
  while (left > 0) await bench.next("createActiveEffect");
  Hooks.off("createActiveEffect", hook);
}

/** In the page: how many are dead, and how many Triage and the chat log still ask about. */
const census = () => ({
  dead: canvas.scene.tokens.filter(({ actor }) => actor.statuses.has("dead")).length,
  asked: document.querySelectorAll(".hd-triage [data-action=decide][data-answer=run]").length,
  askedInChat: !!document.querySelector("#chat [data-hd=run]"),
});

export default async function measure() {
  const seats = await seat({ world: range({ hp: 60 }) }, "gm");
  const { table, gm } = seats;
  const [first] = targetNames(1);
  await wound(seats, [first], BLEEDING);
  const patient = await gm.evaluate((name) => practice.token(name).toObject(), first);

  async function release(count) {
    await gm.evaluate(holdAll, { patient, names: targetNames(count), seconds: HOUR });
    await table.settled();
    assert.deepEqual(await gm.evaluate(census), { dead: 0, asked: count, askedInChat: true }, "All must be held.");
    const cost = await costOf(seats, letItRun, count);
    assert.deepEqual(await gm.evaluate(census), { dead: count, asked: 0, askedInChat: false }, "All must die.");
    return cost;
  }

  await release(FEW);
  const { few, many } = await interleave({ few: () => release(FEW), many: () => release(MANY) }, { samples: 3 });
  await table.close();
  return costRows(`Let it run for all, ${MANY} held patients against ${FEW}`, many, few, { time: 12, bytes: 12 });
}

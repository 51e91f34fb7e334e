// Drawing 500 old cards, against 500 plain messages that hold the same HTML.
/* global bench */
import assert from "node:assert/strict";
import { interleave, ratio } from "./support/figures.js";
import { range, targetNames, WEAPONS, WEAPONS_AT_HAND } from "./support/range.js";
import { reload, seat } from "./support/seats.js";

const CARDS = 500;
const TARGETS = targetNames(25);

/** In the page: plays the attacks, and copies each card into a plain message. Gives both lists of ids. */
async function fillLog({ count, weapons, targets }) {
  bench.hidePage();
  const attack = (index) => bench.attack(weapons[index % weapons.length], targets[index % targets.length]);
  for (let index = 0; index < count; index++) await attack(index);
  const cards = game.messages.filter((message) => bench.flagsOf(message).card).slice(0, count);
  const copies = [];
  for (const card of cards) {
    const content = (await card.renderHTML()).querySelector(".message-content").innerHTML;
    copies.push({ content, speaker: card.speaker });
  }
  const plain = await ChatMessage.createDocuments(copies);
  // A card at the end of the log has the drawing code loaded before the clock starts.
  await attack(0);
  return { cards: cards.map(({ id }) => id), plain: plain.map(({ id }) => id) };
}

/** In the page: puts messages into the log as core does when one scrolls back, and has them laid out. */
async function draw(ids) {
  const log = document.querySelector("#chat .chat-log");
  const elements = [];
  const start = performance.now();
  for (const id of ids) elements.push(await game.messages.get(id).renderHTML());
  const script = performance.now() - start;
  log.prepend(...elements);
  const { height } = log.getBoundingClientRect();
  const time = performance.now() - start;
  const count = (selector) => elements.filter((element) => element.querySelector(selector)).length;
  const drawn = { height, cards: count(".hd-hit"), criticals: count(".hd-critical"), misses: count(".hd-miss") };
  for (const element of elements) element.remove();
  return { time, script, ...drawn };
}

export default async function measure() {
  const { table, gm } = await seat({ world: range({ targets: TARGETS.length }), settings: WEAPONS_AT_HAND }, "gm");
  const ids = await gm.evaluate(fillLog, { count: CARDS, weapons: WEAPONS, targets: TARGETS });
  await table.settled();

  // Old cards are met on a fresh page, where nothing is cached or warmed up.
  const side = (name) => async () => {
    await reload(table, gm);
    table.clearWrites();
    const sample = await gm.evaluate(draw, ids[name]);
    assert.equal(sample.cards, CARDS, "Every message must show a card.");
    assert.deepEqual(table.writes, [], "Drawing must write nothing.");
    return sample;
  };
  const { cards, plain } = await interleave({ cards: side("cards"), plain: side("plain") }, { samples: 5 });
  assert.equal(cards.height, plain.height, "Both logs must look the same.");
  await table.close();

  const row = ratio("Drawing 500 old cards, against plain messages", cards.time, plain.time, { goal: 2 });
  return [
    { ...row, detail: `${row.detail}; ${cards.criticals} criticals, ${cards.misses} misses` },
    ratio("… script alone, without style and layout", cards.script, plain.script),
  ];
}

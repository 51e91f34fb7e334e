// What a piece of work costs: the time until its last write is back, and the bytes that it sent to be stored.
/* global bench */
import { ratio } from "./figures.js";

/** Runs `work` in the GM's page. It starts the clock with `bench.start()`, as `bench.attack` does. */
export async function costOf({ table, gm }, work, argument) {
  table.clearWrites();
  await gm.evaluate(work, argument);
  await table.settled();
  const bytes = table.writes.reduce((sum, { data }) => sum + Buffer.byteLength(JSON.stringify(data)), 0);
  return { time: await gm.evaluate(() => bench.untilLastWrite()), kilobytes: bytes / 1000 };
}

/** The two rows that compare one cost with another. */
export const costRows = (label, large, small, goals) => [
  ratio(label, large.time, small.time, { goal: goals.time }),
  ratio("… in bytes written", large.kilobytes, small.kilobytes, { goal: goals.bytes, of: "kB" }),
];

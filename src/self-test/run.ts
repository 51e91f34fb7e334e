// Runs checks one after the other, between two clearings of the scratch scene.
import { messageOf } from "../foundry/text.js";
import { Refusal } from "../rules/refusal.js";
import { Skipped } from "./check.js";
import { clearLeftovers } from "./leftovers.js";
import { type Check, type Checks, Scratch } from "./scratch.js";

export interface Result {
  id: string;
  state: "passed" | "failed" | "skipped";
  /** Why it failed or was skipped, or a remark. */
  detail: string;
}

const SECONDS = 30;

class Stalled extends Refusal {}

async function inTime(work: unknown): Promise<unknown> {
  let timer;
  const late = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Stalled("selfTest.stalled", { seconds: SECONDS })), SECONDS * 1000);
  });
  try {
    return await Promise.race([work, late]);
  } finally {
    clearTimeout(timer);
  }
}

/** The checks, with the clearing before and after them. */
export const withClearing = (checks: Checks): Checks => ({
  cleanStart: clearLeftovers,
  ...checks,
  cleanEnd: clearLeftovers,
});

/** Tells `report` of each result as it comes. After a check that never answers, it only clears up. */
export async function runChecks(checks: Checks, report: (result: Result) => void): Promise<void> {
  const scratch = new Scratch();
  let stalled = false;
  const run = async (check: Check): Promise<Omit<Result, "id">> => {
    try {
      if (stalled && check !== clearLeftovers) throw new Skipped("stalled");
      const remark = await inTime(check(scratch));
      return { state: "passed", detail: typeof remark === "string" ? remark : "" };
    } catch (error) {
      stalled ||= error instanceof Stalled;
      if (!(error instanceof Refusal)) console.warn(error);
      return { state: error instanceof Skipped ? "skipped" : "failed", detail: messageOf(error) };
    }
  };
  for (const [id, check] of Object.entries(checks)) report({ id, ...(await run(check)) });
}

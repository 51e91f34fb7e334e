// Runs the checks in order, with a cleanup before and after.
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

async function withTimeout(work: unknown): Promise<unknown> {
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

/** The checks, with a cleanup before and after them. */
export const withCleanup = (checks: Checks): Checks => ({
  cleanStart: clearLeftovers,
  ...checks,
  cleanEnd: clearLeftovers,
});

/** Calls `report` with each result. After a check times out, only the cleanup still runs. */
export async function runChecks(checks: Checks, report: (result: Result) => void): Promise<void> {
  const scratch = new Scratch();
  let stalled = false;
  const run = async (check: Check): Promise<Omit<Result, "id">> => {
    try {
      if (stalled && check !== clearLeftovers) throw new Skipped("stalled");
      const remark = await withTimeout(check(scratch));
      return { state: "passed", detail: typeof remark === "string" ? remark : "" };
    } catch (error) {
      stalled ||= error instanceof Stalled;
      if (!(error instanceof Refusal)) console.warn(error);
      return { state: error instanceof Skipped ? "skipped" : "failed", detail: messageOf(error) };
    }
  };
  for (const [id, check] of Object.entries(checks)) report({ id, ...(await run(check)) });
}

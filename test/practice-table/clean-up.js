// Clearing up what several test files share. A module that they import runs once for each file, or once for each
// worker where files are not isolated, so a plain `afterAll` in it would come too early.
import { afterAll } from "vitest";

let waiting = null;

/** Runs `task` after the last test that can see the calling module. Call it at the module's top level. */
export function afterLastTest(task) {
  if (waiting) waiting.push(task);
  else afterAll(task);
}

/** From now on, tasks wait for `cleanUp()`. */
export function cleanUpWithWorker() {
  waiting ??= [];
}

export async function cleanUp() {
  for (const task of waiting.splice(0)) await task();
}

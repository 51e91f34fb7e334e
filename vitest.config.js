import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

// A browser test often waits for its pages, so there is work for one more worker than there are cores.
const maxWorkers = Math.min(availableParallelism() + 1, 6);

// The tests make many short-lived objects, and a larger young heap is collected less often.
const execArgv = ["--max-semi-space-size=64"];

const tags = [{ name: "matrix", description: "Slow, or a repeat in another profile. Run by `npm run test:matrix`." }];

export default defineConfig({
  test: {
    tags,
    projects: [
      {
        test: {
          name: "unit",
          include: ["test/**/*.test.js"],
          exclude: ["test/browser/**"],
          testTimeout: 60_000,
          maxWorkers,
          execArgv,
        },
      },
      {
        test: {
          name: "browser",
          include: ["test/browser/**/*.test.js"],
          // A worker keeps its browser, its tabs and its bundles from one file to the next.
          isolate: false,
          setupFiles: ["test/practice-table/keep-warm.js"],
          testTimeout: 180_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 15_000 } },
          maxWorkers,
          execArgv,
        },
      },
    ],
  },
});

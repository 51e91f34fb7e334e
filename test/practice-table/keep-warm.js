// Vitest's set-up file for the browser tests: a worker's tables take over each other's tabs until the worker ends.
import { test } from "vitest";
import { cleanUp, cleanUpWithWorker } from "./clean-up.js";
import { reuseRooms } from "./room.js";

reuseRooms();
cleanUpWithWorker();

// Vitest has no hook for a worker's end, but that is when it tears down a fixture with the worker's scope.
// eslint-disable-next-line no-empty-pattern -- Vitest reads this pattern for the fixtures that are needed.
const withWorker = test.extend("worker", { scope: "worker" }, ({}, { onCleanup }) => onCleanup(cleanUp));
withWorker.beforeAll(({ worker }) => worker);

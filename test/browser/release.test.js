// The main job once more, played on the unpacked release zip in place of dist/.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { afterAll, describe, vi } from "vitest";
import { readJson, ROOT } from "../../tools/command.js";
import { writeRelease } from "../../tools/release/archive.js";
import { writeTree } from "../tools/scratch.js";
import { MATRIX } from "./support/matrix.js";

const folder = mkdtempSync(join(tmpdir(), "house-damage-release-"));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

writeRelease(join(ROOT, "dist"), readJson(join(ROOT, "module.json")), folder);
writeTree(join(folder, "unpacked"), unzipSync(readFileSync(join(folder, "module.zip"))));

describe("from the release zip", MATRIX, async () => {
  vi.stubEnv("MODULE_DIR", join(folder, "unpacked"));
  // The query makes it run again in a worker that has already run it.
  await import("./main-job.test.js?release");
  vi.unstubAllEnvs();
});

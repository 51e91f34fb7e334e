import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { readJson, ROOT } from "../../tools/command.js";
import { writeRelease } from "../../tools/release/archive.js";
import { releaseManifest } from "../../tools/release/manifest.js";
import { scratch, writeTree } from "./scratch.js";

const DIST = join(ROOT, "dist");
const manifest = readJson(join(ROOT, "module.json"));
const { version } = manifest;
const tagged = (tag) => ({ GITHUB_REF_TYPE: "tag", GITHUB_REF_NAME: tag });

describe("the manifest", () => {
  test("has the package's version, and neither a URL nor a verified Foundry version of its own", () => {
    const released = releaseManifest(manifest, readJson(join(ROOT, "package.json")).version, {});
    expect(JSON.stringify(released)).not.toMatch(/https?:/);
    expect(released.compatibility).toEqual({ minimum: "13.347" });
  });

  test("takes its URLs from the repository that the workflow runs in", () => {
    const env = { ...tagged(`v${version}`), GITHUB_SERVER_URL: "https://git.example", GITHUB_REPOSITORY: "a/b" };
    expect(releaseManifest(manifest, version, env)).toMatchObject({
      url: "https://git.example/a/b",
      manifest: "https://git.example/a/b/releases/latest/download/module.json",
      download: `https://git.example/a/b/releases/download/v${version}/module.zip`,
    });
  });

  test("is refused when versions differ or the repository is malformed, but not on a branch", () => {
    expect(() => releaseManifest(manifest, "99.0.0", {})).toThrow(/package\.json has 99\.0\.0/);
    expect(() => releaseManifest(manifest, version, tagged(`v${version}1`))).toThrow(/The tag is/);
    expect(() => releaseManifest(manifest, version, { GITHUB_REPOSITORY: "b" })).toThrow(/owner\/name/);
    expect(releaseManifest(manifest, version, { GITHUB_REF_TYPE: "branch", GITHUB_REF_NAME: "x" })).toEqual(manifest);
  });

  test("stops the command when the tag is not the version", () => {
    const run = spawnSync(process.execPath, [join(ROOT, "tools/package.js")], { encoding: "utf8", env: tagged("v99") });
    expect(run.status).toBe(1);
    expect(run.stderr).toBe(`The tag is v99, but module.json has version ${version}. Its tag is v${version}.\n`);
  });
});

describe("the zip", () => {
  function release() {
    const out = scratch();
    writeRelease(DIST, { ...manifest, download: "https://git.example/module.zip" }, out);
    return { text: readFileSync(join(out, "module.json"), "utf8"), zip: readFileSync(join(out, "module.zip")) };
  }

  test("has the published manifest at its root, the module's files, and nothing of the practice table", () => {
    const { text, zip } = release();
    const files = unzipSync(zip);
    expect(Buffer.from(files["module.json"]).toString()).toBe(text);
    expect(JSON.parse(text).download).toBe("https://git.example/module.zip");
    expect(Object.keys(files)).toEqual(
      expect.arrayContaining([
        "LICENSE",
        "lang/en.json",
        "licenses/buffer-es6.txt",
        "licenses/csv-parse.txt",
        "licenses/valibot.txt",
        "packs/macros/CURRENT",
        "packs/rules/CURRENT",
        "packs/tables/CURRENT",
        "scripts/house-damage.js",
        "styles/house-damage.css",
      ]),
    );
    const mentions = Object.entries(files).filter(([path, bytes]) => /practice-table/.test(path + Buffer.from(bytes)));
    expect(mentions.map(([path]) => path)).toEqual([]);
  });

  test("is the same for the same files", () => {
    expect(release().zip.equals(release().zip)).toBe(true);
  });

  test.each([
    ["a missing language", "lang/en.json", {}, /names lang\/en\.json, which is missing/],
    ["a missing style sheet", "styles", {}, /names styles\/house-damage\.css/],
    ["a compendium that is no database", "packs/tables/CURRENT", {}, /names packs\/tables/],
    ["a missing chunk", null, { "scripts/a.js": "import(`./gone.js`)" }, /a\.js imports \.\/gone\.js/],
    ["a stray file", null, { "test/server.js": "" }, /test\/server\.js is no part/],
    ["bundled test code", null, { "scripts/a.js.map": { sources: ["../test/practice-table/a.js"] } }, /practice table/],
  ])("is not written with %s", (_, removed, added, message) => {
    const [folder, out] = [scratch(), join(scratch(), "release")];
    cpSync(DIST, folder, { recursive: true });
    if (removed) rmSync(join(folder, removed), { recursive: true });
    writeTree(folder, added);
    expect(() => writeRelease(folder, manifest, out)).toThrow(message);
    expect(existsSync(out)).toBe(false);
  });
});

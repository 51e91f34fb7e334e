// Writes release/module.json and release/module.zip.
import { join } from "node:path";
import { command, installAndBuild, readJson, ROOT } from "./command.js";
import { builtManifest } from "./lang.js";
import { releaseManifest } from "./release/manifest.js";

await command(async () => {
  const { version } = readJson(join(ROOT, "package.json"));
  const manifest = releaseManifest(builtManifest(), version, process.env);
  installAndBuild();
  // Not imported at the top, since the zip library may only just have been installed.
  const { writeRelease } = await import("./release/archive.js");
  writeRelease(join(ROOT, "dist"), manifest, join(ROOT, "release"));

  console.log(`Wrote release/module.json and release/module.zip for version ${version}.`);
  if (!manifest.download) console.log("The manifest has no URLs, because GITHUB_REPOSITORY is not set.");
});

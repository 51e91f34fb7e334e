// Writes the complete module folder to dist/, and the rules entry for Node to lib/.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { build } from "vite";
import { command, ROOT } from "./command.js";
import { builtManifest, languages, readLanguage } from "./lang.js";

process.chdir(ROOT);

function write(path, text) {
  mkdirSync(path.slice(0, path.lastIndexOf("/")), { recursive: true });
  writeFileSync(path, text);
}

/** All that an attack needs beyond the start is one file, so that the first attack waits for one request. */
const CHUNKS = [
  { name: "main", tags: ["$initial"], priority: 1 },
  { name: "play", test: /src[\\/](play[\\/](handlers[\\/]dispatch|apply[\\/]time)|ui[\\/]card[\\/]chat)\.ts$/ },
];

function bundle(input, outDir, entryFileNames, minify) {
  const output = { entryFileNames, chunkFileNames: "[name]-[hash].js", codeSplitting: minify && { groups: CHUNKS } };
  return build({
    configFile: false,
    logLevel: "warn",
    base: "./",
    build: {
      outDir,
      minify,
      target: "es2023",
      sourcemap: minify,
      modulePreload: false,
      rolldownOptions: { input, output, preserveEntrySignatures: "allow-extension" },
    },
  });
}

for (const folder of ["dist", "lib"]) rmSync(folder, { recursive: true, force: true });

// The manifest's script only imports the real one. A host may load it through a redirect or with a query, and a
// chunk that imported it by its plain name would then run a second copy of the module.
const { output } = await bundle("src/main.ts", "dist/scripts", "main-[hash].js", true);
write("dist/scripts/house-damage.js", `import "./${output.find(({ isEntry }) => isEntry).fileName}";\n`);
for (const path of ["LICENSE", "icons", "templates"]) cpSync(path, `dist/${path}`, { recursive: true });
// The libraries in the bundle.
cpSync("node_modules/csv-parse/LICENSE", "dist/licenses/csv-parse.txt");
cpSync("node_modules/valibot/LICENSE.md", "dist/licenses/valibot.txt");
// The browser build of csv-parse holds a copy of buffer-es6, without its notice.
cpSync("src/rules/charts/files/buffer-licence.txt", "dist/licenses/buffer-es6.txt");
await command(async () => (await import("./lang-faults.js")).checkLanguages());
const writeJson = (path, value) => write(path, `${JSON.stringify(value, null, 2)}\n`);
for (const code of languages()) writeJson(`dist/lang/${code}.json`, readLanguage(code));
writeJson("dist/module.json", builtManifest());

// base.css holds what the other sheets build on, so it comes first.
const sheets = new Set(["base.css", ...readdirSync("styles").sort()]);
write("dist/styles/house-damage.css", [...sheets].map((file) => readFileSync(`styles/${file}`, "utf8")).join("\n"));

await bundle("src/rules/index.ts", "lib", "rules.js", false);
const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
execFileSync(process.execPath, [tsc, "-p", "tsconfig.rules.json"], { stdio: ["ignore", 2, 2] });

// Loading this compiles the chart data, so it waits until the bundles have shown that the source is sound.
const { buildPacks } = await import("./packs/build.js");
await command(() => buildPacks(ROOT, "dist"));

console.error("Built the module in dist/ and the rules entry in lib/.");

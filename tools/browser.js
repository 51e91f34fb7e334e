// Finds a Chromium or Chrome for the browser tests. Run as a script, it installs one when there is none.
import { spawnSync } from "node:child_process";
import { accessSync, constants, realpathSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const VARIABLES = [
  "CHROME_PATH",
  "CHROMIUM_PATH",
  "CHROME_BIN",
  "CHROMIUM_BIN",
  "PLAYWRIGHT_CHROMIUM_EXECUTABLE_PATH",
  "PUPPETEER_EXECUTABLE_PATH",
];
// The headless shell comes first: it has no windows to draw, so a page costs half as much.
const COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chrome.exe",
];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/**
 * The first three start renderers for each window's unseen address bar, which triples the cost of a page.
 * This list replaces Playwright's own, so the rest repeats what matters of that.
 */
const UNWANTED_FEATURES = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "SpareRendererForSitePerProcess",
  "AimEnabled",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
];

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function onPath(command, env) {
  const folders = (env.PATH ?? "").split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, command)).find(isProgram);
}

/** The browser's path, or undefined. A variable that names no program is an error, not a reason to look elsewhere. */
export function findBrowser(env = process.env) {
  const variable = VARIABLES.find((name) => env[name]);
  if (variable) {
    const path = isProgram(env[variable]) ? env[variable] : onPath(env[variable], env);
    if (!path) throw new Error(`${variable} is "${env[variable]}", which is not a program.`);
    return path;
  }
  const found = COMMANDS.map((command) => onPath(command, env)).find(Boolean);
  return found ?? [...USUAL_PLACES, chromium.executablePath()].find(isProgram);
}

/** For pages that live a few seconds: a reload keeps its frame, scripts stay compiled, and none is optimised. */
const SHORT_LIVED = {
  unwanted: ["RenderDocument", "ProactivelySwapBrowsingInstance", "BackForwardCache"],
  args: [
    "--js-flags=--max-lazy --no-flush-bytecode --no-maglev --no-turbofan --min-semi-space-size=32",
    "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
  ],
};

/** `shortLived` tunes the browser for tests. Leave it off to measure anything. */
export async function launchBrowser({ shortLived = false } = {}) {
  const executablePath = findBrowser();
  if (!executablePath)
    throw new Error('Found no Chromium or Chrome. Set CHROME_PATH, or run "npm test" to install one.');
  const { unwanted, args } = shortLived ? SHORT_LIVED : { unwanted: [], args: [] };
  const features = `--disable-features=${[...UNWANTED_FEATURES, ...unwanted]}`;
  return chromium.launch({ executablePath, args: ["--disable-gpu", features, ...args] });
}

function run(command, ...args) {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(command, args, { stdio: ["ignore", 2, 2], env }).status === 0;
}

/** The commands that may install a browser, in the order to try them. Only root is given the system's packages. */
export function installCommands({ isRoot = process.getuid?.() === 0, env = process.env } = {}) {
  const playwright = dirname(createRequire(import.meta.url).resolve("playwright-core/package.json"));
  const download = [process.execPath, join(playwright, "cli.js"), "install", "--no-shell", "chromium"];
  if (!isRoot || !onPath("apt-get", env)) return [download];
  const aptInstall = (name) => ["apt-get", "install", "-y", "-qq", "--no-install-recommends", name];
  return [["apt-get", "update", "-qq"], aptInstall("chromium-headless-shell"), aptInstall("chromium"), download];
}

function install() {
  for (const command of installCommands()) {
    console.error(`Found no Chromium or Chrome. Running ${command.join(" ")}`);
    if (run(...command) && findBrowser()) return;
  }
}

if (process.argv[1] && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  try {
    if (!findBrowser()) install();
    if (!findBrowser()) throw new Error("None could be installed. Install Chromium or Chrome, or set CHROME_PATH.");
    const browser = await launchBrowser();
    console.error(`The browser tests use ${findBrowser()} (${browser.version()}).`);
    await browser.close();
  } catch (error) {
    console.error(`The browser tests need a browser. ${error.message}`);
    process.exitCode = 1;
  }
}

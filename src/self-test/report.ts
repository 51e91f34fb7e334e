// The results as plain text for a bug report.
import { MODULE_ID } from "../foundry/module.js";
import { t } from "../foundry/text.js";
import { currentOptions } from "../play/world/settings.js";
import { DEFAULT_OPTIONS } from "../rules/options.js";
import type { Result } from "./run.js";

export function tally(results: Result[]): string {
  const count = (state: Result["state"]): number => results.filter((result) => result.state === state).length;
  return t("selfTest.tally", { passed: count("passed"), failed: count("failed"), skipped: count("skipped") });
}

export const versions = (): string =>
  t("selfTest.report.versions", {
    module: game.modules.get(MODULE_ID)?.version ?? "",
    foundry: game.version,
    system: `${game.system.id} ${game.system.version}`,
  });

export function reportOf(results: Result[]): string {
  const modules = game.modules.filter(({ id, active }) => active && id !== MODULE_ID);
  const changed = Object.entries(currentOptions()).filter(
    ([key, value]) => value !== Reflect.get(DEFAULT_OPTIONS, key),
  );
  const list = (entries: string[]): string => entries.join(", ") || t("selfTest.report.none");
  const line = ({ id, state, detail }: Result): string =>
    `[${t(`selfTest.state.${state}`)}] ${id}: ${t(`selfTest.check.${id}`)}${detail && `\n    ${detail}`}`;
  return [
    `${t("selfTest.title")}: ${tally(results)}`,
    versions(),
    t("selfTest.report.browser", { browser: navigator.userAgent }),
    t("selfTest.report.modules", { modules: list(modules.map(({ id, version }) => `${id} ${version}`)) }),
    t("selfTest.report.settings", { settings: list(changed.map(([key, value]) => `${key}=${value}`)) }),
    "",
    ...results.map(line),
  ].join("\n");
}

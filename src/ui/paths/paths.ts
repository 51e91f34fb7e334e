// The window in which the GM sets data paths for a game system.
import { t } from "../../foundry/text.js";
import { asNumber } from "../../systems/data.js";
import {
  follow,
  followToNumber,
  ITEM_PATHS,
  type PathKey,
  saveWorldPaths,
  type WorldPaths,
  worldPaths,
} from "../../systems/paths.js";
import { boxField, type Field, type Group, LiveForm, textField } from "../form.js";
import { noteOf, offeredStats, withEntry } from "../profile/profile-fields.js";
import { HouseWindow, parts, showWindow } from "../window.js";

type Named = { name: string }[];

/** Counts the documents on which a path resolves, with an example. Throws if it leads to a non-number. */
function tryPath(key: PathKey, path: string, documents: Named): Pick<Field<never>, "hint" | "fault"> {
  if (!path || !documents.length || (documents[0] instanceof Actor && asNumber(path) !== null)) return {};
  const found = documents.flatMap((document) => {
    const value = (key === "damage" ? follow(document, path) : followToNumber(document, path))?.value;
    return typeof value === "number" || typeof value === "string" ? [{ name: document.name, value }] : [];
  });
  const [example] = found;
  if (!example) return { fault: t("paths.nowhere", { path }) };
  return { hint: t("paths.found", { count: found.length, total: documents.length, ...example }) };
}

function groups(): Group<WorldPaths>[] {
  const world = worldPaths();
  const actors = game.actors.contents;
  const items = [...actors.flatMap((actor) => actor.items.contents), ...game.items];
  const field = (key: PathKey, label: string, documents: Named): Field<WorldPaths> => ({
    ...textField([key, t(label)], world.paths[key] ?? "", (entry) => {
      // A path that resolves nowhere yet is saved with a warning. One that would make a hit fail throws here.
      tryPath(key, entry, documents);
      return { ...world, paths: withEntry(world.paths, key, entry || null) };
    }),
    ...noteOf(() => tryPath(key, world.paths[key] ?? "", documents)),
  });
  const metres = boxField(["metres", t("paths.metres")], world.metres, (on) => ({ ...world, metres: on }));
  return [
    {
      id: "actors",
      title: t("paths.actors"),
      hint: t("paths.actorsHint"),
      layout: "rows",
      fields: offeredStats(world.paths).flatMap((key) => [
        field(key, `stat.${key}`, actors),
        ...(key === "speed" ? [metres] : []),
      ]),
    },
    {
      id: "items",
      title: t("paths.items"),
      layout: "rows",
      fields: ITEM_PATHS.map((key) => field(key, `paths.${key}`, items)),
    },
  ];
}

/** Where the world's game system keeps each value. */
class PathsWindow extends HouseWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["hd-paths"],
    window: { title: "HOUSE_DAMAGE.paths.title", icon: "fa-solid fa-route", resizable: true },
    position: { width: 560 },
  };
  static override PARTS = parts("paths", "fields");

  protected override readonly liveForm = new LiveForm(groups, saveWorldPaths);

  protected override view(): object | null {
    return game.user.isGM ? { form: this.liveForm.view(this.id) } : null;
  }
}

export const open = (): Promise<void> => showWindow("paths", (id) => new PathsWindow({ id }));

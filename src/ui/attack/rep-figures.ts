// The GM's window that marks all selected tokens as Rep figures at once.
import { notify, t } from "../../foundry/text.js";
import { currentRepChart, markRepFigures, unmarkRepFigures } from "../../play/actions/own-attack/rep-figures.js";
import { wholeFrom } from "../../play/actions/own-attack/values.js";
import { textOf } from "../../rules/charts/loose.js";
import { nameOf } from "../../rules/lines.js";
import { Refusal } from "../../rules/refusal.js";
import { ARMS, profileTraits } from "../../rules/rep/traits.js";
import { actorProfile } from "../../systems/profile.js";
import { HouseWindow, parts, showWindow, type WindowOptions } from "../window.js";

/** Each selected token's actor, once. */
const selected = (): Actor.Implementation[] => [
  ...new Set(canvas.tokens?.controlled.flatMap(({ actor }) => actor ?? [])),
];

function requireSelected(): Actor.Implementation[] {
  const actors = selected();
  if (!actors.length) throw new Refusal("repFigures.none");
  return actors;
}

/** A GM's own trait has no name but its id. */
const traitView = (id: string): object => ({
  id,
  label: game.i18n.has(`HOUSE_DAMAGE.names.trait.${id}`) ? t(`names.trait.${id}`) : id,
});

async function mark(data: Record<string, unknown>): Promise<void> {
  const typed = (name: string): string => textOf(data[name]).trim();
  const number = (name: "rep" | "repArmor" | "size", low: number): [string, number][] =>
    typed(name) ? [[name, wholeFrom(typed(name), t(`stat.${name}`), low, 1000)]] : [];
  const values = Object.fromEntries([...number("rep", 1), ...number("repArmor", 0), ...number("size", -1000)]);
  // Checkboxes that share a name give a list, with null for each unticked one. A lone checkbox gives its value.
  const traits = [data.trait, data.arms].flat().filter((id): id is string => typeof id === "string" && id !== "");
  const actors = requireSelected();
  await markRepFigures(actors, values, traits);
  notify("info", t("repFigures.marked", { count: actors.length }));
}

class RepFigures extends HouseWindow {
  static override DEFAULT_OPTIONS: WindowOptions<RepFigures> = {
    classes: ["hd-attack"],
    window: { title: "HOUSE_DAMAGE.repFigures.title", icon: "fa-solid fa-chess-pawn" },
    position: { width: 480 },
    actions: {
      async unmark() {
        const actors = requireSelected();
        await unmarkRepFigures(actors);
        notify("info", t("repFigures.unmarked", { count: actors.length }));
        await this.close();
      },
    },
    form: {
      // Not `closeOnSubmit`, which would also close after a refused entry: `HouseWindow` catches the error first.
      async handler(_event, _form, data) {
        await mark(data.object);
        await this.close();
      },
    },
  };

  static override PARTS = parts("attack/rep-figures");

  protected view(): object {
    const actors = selected();
    const chart = currentRepChart();
    const names = actors.map((actor) => actor.token?.name ?? actor.name);
    const traits = profileTraits(chart).filter((id) => !ARMS.some((arms) => arms === id));
    return {
      selection: actors.length ? t("repFigures.selected", { count: actors.length, names }) : t("repFigures.none"),
      traitsTitle: t("repFigures.traits", { game: nameOf("repGame", chart) }),
      repArmors: ["2", "4", "6", "8"].map((id) => ({ id, label: id })),
      arms: ARMS.map(traitView),
      traits: traits.map(traitView),
      anyMarked: actors.some((actor) => actorProfile(actor).repFigure),
    };
  }
}

export const open = (): Promise<void> => showWindow("rep-figures", (id) => new RepFigures({ id }));

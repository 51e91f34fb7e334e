// The window that inflicts a critical without an attack roll: a trap, a fall, a stray bullet.
import { findActor, findToken, refOf } from "../../foundry/documents.js";
import { notify, t, words } from "../../foundry/text.js";
import { inflictCritical } from "../../play/actions/index.js";
import { targeted } from "../../play/actions/own-attack/order.js";
import { bodyOf } from "../../play/actors/snapshot.js";
import { currentCharts } from "../../play/world/charts.js";
import { placeChoices } from "../../rules/bodies/picks.js";
import type { CriticalChart, Named } from "../../rules/charts/types.js";
import { formatFormula } from "../../rules/dice.js";
import { type NameGroup, nameOf } from "../../rules/lines.js";
import { Refusal } from "../../rules/refusal.js";
import { formulaField, type Group, LiveForm, selectField, textField } from "../form.js";
import { HouseWindow, parts, showWindow, type WindowOptions } from "../window.js";

interface Infliction {
  /** The UUID of a token, or of an actor that has none. Empty until one is picked. */
  target: string;
  name: string;
  chart: string;
  damage: string;
  /** A place's pick and a row's id; empty to roll. */
  location: string;
  row: string;
}

const label = (name: keyof Infliction): [string, string] => [name, t(`inflict.${name}`)];
const named = (group: NameGroup, things: Named[]): [string, string][] =>
  things.map((thing) => [thing.id, words(nameOf(group, thing))]);
const find = (uuid: string): TokenDocument.Implementation | Actor.Implementation | null =>
  findToken(uuid) ?? findActor(uuid);

function targetChoices(chosen: string): [string, string][] {
  const tokens = game.scenes.viewed?.tokens.filter(({ actor }) => actor !== null) ?? [];
  const names = new Map(tokens.map(({ uuid, name }) => [uuid, name]));
  if (chosen) names.set(chosen, find(chosen)?.name ?? t("inflict.gone"));
  return [["", t("inflict.pick")], ...[...names].sort(([, a], [, b]) => a.localeCompare(b))];
}

/** The places on the target's body or, until there is a target, the chart's own. */
function locationChoices(chart: CriticalChart, target: string): [string, string][] {
  const victim = find(target);
  const actor = victim instanceof Actor ? victim : victim?.actor;
  if (!actor) return named("location", chart.locations);
  return placeChoices(chart, bodyOf(actor)).map(({ id, name }) => [id, words(name)]);
}

/** The plan for another target, which keeps its location only if that body has it. */
function aimedAt(plan: Infliction, target: string): Infliction {
  const chart = currentCharts().critical.find(({ id }) => id === plan.chart);
  const kept = chart && locationChoices(chart, target).some(([id]) => id === plan.location);
  return { ...plan, target, location: kept ? plan.location : "" };
}

function groups(plan: Infliction): Group<Infliction>[] {
  const { critical } = currentCharts();
  const chart = critical.find(({ id }) => id === plan.chart);
  const list = (key: keyof Infliction, choices: [string, string][], also: Partial<Infliction> = {}) =>
    selectField(label(key), plan[key], choices, (id) => ({ ...plan, ...also, [key]: id }));
  const rolled: [string, string] = ["", t("inflict.rolled")];
  const fields = [
    selectField(label("target"), plan.target, targetChoices(plan.target), (id) => aimedAt(plan, id)),
    { ...textField(label("name"), plan.name, (name) => ({ ...plan, name })), placeholder: t("inflict.example") },
    // Another chart may have other rows, so the picked ones are cleared.
    list("chart", named("chart", critical), { location: "", row: "" }),
    formulaField(label("damage"), plan.damage, (damage) => ({ ...plan, damage: formatFormula(damage) })),
    list("location", [rolled, ...(chart ? locationChoices(chart, plan.target) : [])]),
    list("row", [rolled, ...named("row", chart?.rows ?? [])]),
  ];
  return [{ id: "critical", title: t("inflict.group"), hint: t("inflict.hint"), layout: "rows", fields }];
}

class InflictWindow extends HouseWindow {
  static override DEFAULT_OPTIONS: WindowOptions<InflictWindow> = {
    classes: ["hd-inflict"],
    window: { title: "HOUSE_DAMAGE.inflict.title", icon: "fa-solid fa-burst" },
    position: { width: 400 },
    form: {
      handler() {
        return this.#inflict();
      },
    },
  };
  static override PARTS = parts("inflict", "fields");

  plan: Infliction = { target: "", name: "", chart: "crushing", damage: "2d6", location: "", row: "" };
  protected override readonly liveForm = new LiveForm<Infliction>(
    () => groups(this.plan),
    (plan) => (this.plan = plan),
  );

  async #inflict(): Promise<void> {
    const fault = await this.liveForm.fault();
    if (fault) return notify("warn", fault);
    const { target, name, chart, damage, location, row } = this.plan;
    const victim = find(target);
    if (!victim) throw new Refusal("inflict.noTarget");
    await inflictCritical(victim, {
      chart,
      damage,
      ...(name && { name }),
      ...(location && { location }),
      ...(row && { row }),
    });
    await this.close();
  }

  protected override view(): object {
    return this.liveForm.view(this.id);
  }
}

let shown: InflictWindow | undefined;

/** Opens on an actor, or else on the targeted or the selected token. */
export async function open(actor?: Actor.Implementation): Promise<void> {
  if (!game.user.isGM) throw new Refusal("window.gmOnly");
  const victim = actor ?? targeted()[0] ?? canvas.tokens?.controlled[0]?.document;
  const ref = victim && refOf(victim);
  await showWindow("inflict", (id) => (shown = new InflictWindow({ id })));
  if (!shown || !ref) return;
  shown.plan = aimedAt(shown.plan, ref.token ?? ref.actor ?? "");
  shown.refresh();
}

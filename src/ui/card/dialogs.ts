// The small dialogs behind a card's buttons. Each gives an amendment, or null when it is dismissed.
import { findToken, refOf } from "../../foundry/documents.js";
import { t, words } from "../../foundry/text.js";
import { featuresOf, useFeature } from "../../play/actions/damage.js";
import { baseOf } from "../../play/actors/body-plan.js";
import { labelFor } from "../../play/actors/names.js";
import { currentCharts } from "../../play/world/charts.js";
import { placeChoices } from "../../rules/bodies/picks.js";
import type { CriticalChart, Named, Range } from "../../rules/charts/types.js";
import type { Amendment } from "../../rules/hits/amendment.js";
import { requireRoomForExtra } from "../../rules/hits/extra-damage.js";
import { type NameGroup, nameOf } from "../../rules/lines.js";
import { Refusal } from "../../rules/refusal.js";
import { activeSystem } from "../../systems/registry.js";
import type { DamageFeature } from "../../systems/types.js";
import { ask, type AskField } from "../ask.js";
import { currentValue, type HitContext, tokensBehind } from "./context.js";

type Options = NonNullable<AskField["options"]>;
type Token = TokenDocument.Implementation;

/** The answers to a list, named `id`, and to any further fields, under the texts `card.pick.<what>`. */
async function pickWith(what: string, options: Options, value = "", more: AskField[] = []): ReturnType<typeof ask> {
  if (!options.length) throw new Refusal(`card.pick.${what}.none`);
  const text = (part: string): string => t(`card.pick.${what}.${part}`);
  const fields = [{ name: "id", label: text("label"), options, value }, ...more];
  return ask({ title: text("title"), hint: text("hint"), fields, ok: text("ok") });
}

const pick = async (what: string, options: Options, value = ""): Promise<string | null> =>
  (await pickWith(what, options, value))?.id ?? null;

function optionsOf(group: NameGroup, things: readonly (Named & { range?: Range })[]): Options {
  return things.map((thing) => {
    const name = words(nameOf(group, thing));
    return { id: thing.id, label: thing.range ? `${name} (${[...new Set(thing.range)].join("–")})` : name };
  });
}

/** Tokens by name. Tokens that share a name are numbered. */
function tokenOptions(tokens: readonly Token[]): Options {
  const names = tokens.map((token) => labelFor(refOf(token)));
  return tokens.map((token, index) => {
    const name = names[index] ?? "";
    const nth = names.slice(0, index + 1).filter((other) => other === name).length;
    return { id: token.uuid, label: names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (${nth})` };
  });
}

const targeted = (): string | undefined => game.user.targets.first()?.document.uuid;

function wholeNumber(text: string): number {
  const number = Number(text.replace("−", "-"));
  if (!Number.isInteger(number) || Math.abs(number) > 1000) throw new Refusal("card.value.notWhole", { text });
  return number;
}

/** Asks for a missing number itself, but for a reaction as a difference, since an attacker may not know the AC. */
export async function value(context: HitContext, key: string): Promise<Amendment | null> {
  const missing = context.outcome.missing.find((asked) => asked.key === key);
  const now = missing ? null : currentValue(context, key);
  const text = (part: string): string => t(`card.value.${key}.${part}`);
  const known = now !== null && (key !== "ac" || context.gm || context.target.mine);
  const label = now === null ? t("card.value.number") : t("card.value.add");
  const answers = await ask({
    title: missing ? t("askStat.title") : text("title"),
    hint: missing ? words(missing.prompt) : `${text("hint")} ${known ? t("card.value.now", { now }) : ""}`,
    fields: [{ name: "value", label, ...(now !== null && { placeholder: "+5, -2" }) }],
    ok: t("card.value.ok"),
  });
  return answers?.value ? { kind: "value", key, value: (now ?? 0) + wholeNumber(answers.value) } : null;
}

function featureLabel({ name, formula, cost }: DamageFeature): string {
  return cost ? t("card.extra.paid", { name, formula, cost: cost.label }) : t("card.extra.named", { name, formula });
}

/** Offers the attacker's features, with the last used one filled in. One that is picked is paid for. */
export async function extra({ card, hit }: HitContext): Promise<Amendment | null> {
  requireRoomForExtra(hit);
  const types = Object.entries(activeSystem().damageTypes()).map(([id, label]) => ({ id, label }));
  const features = featuresOf(card);
  // What this hit has or once had is not proposed again, so that Enter never pays for it twice.
  const added = (hit.adjustments ?? []).flatMap(({ change }) => (change.kind === "extra" ? change : []));
  const first = features.find(({ name }) => ![...added, ...(hit.answers.extra ?? [])].some((one) => one.name === name));
  const offered = [
    ...features.map((one) => ({
      id: one.id,
      label: featureLabel(one),
      fills: { formula: one.formula, type: one.type },
    })),
    { id: "", label: t("card.extra.other"), fills: { formula: "", type: "" } },
  ];
  const options = [{ id: "", label: t("card.extra.same") }, ...types];
  const answers = await ask({
    title: t("card.extra.title"),
    hint: t("card.extra.hint"),
    fields: [
      ...(features.length
        ? [{ name: "feature", label: t("card.extra.feature"), options: offered, value: first?.id ?? "", wide: true }]
        : []),
      { name: "formula", label: t("card.extra.formula"), placeholder: "2d6", value: first?.formula },
      ...(types.length ? [{ name: "type", label: t("card.extra.type"), options, value: first?.type }] : []),
    ],
    ok: t("card.extra.ok"),
  });
  if (!answers?.formula) return null;
  const feature = features.find(({ id }) => id === answers.feature);
  if (feature && !(await useFeature(card, feature))) return null;
  const name = feature && { name: feature.name.slice(0, 200) };
  return { kind: "extra", formula: answers.formula, type: answers.type ?? "", ...name };
}

const chartOf = ({ hit }: HitContext): CriticalChart | undefined =>
  currentCharts().critical.find(({ id }) => id === hit.draws.chart?.id);

export async function location(context: HitContext): Promise<Amendment | null> {
  const { outcome, hit } = context;
  const body = hit.target?.body;
  const chart = outcome.result === "critical" ? chartOf(context) : undefined;
  const places = chart && body && placeChoices(chart, body).map((place) => ({ ...place, name: words(place.name) }));
  const now = places?.find(({ name }) => name === words(outcome.place ?? ""))?.id ?? hit.draws.location?.row.id;
  const id = places
    ? await pick("location", optionsOf("location", places), now)
    : await pick("location", optionsOf("zone", body?.zones ?? []), outcome.zone?.id);
  return id === null ? null : { kind: "location", id };
}

export async function row(context: HitContext): Promise<Amendment | null> {
  const id = await pick("row", optionsOf("row", chartOf(context)?.rows ?? []), context.hit.draws.row?.id);
  return id === null ? null : { kind: "row", id };
}

/** For an unlinked token, also asks whether the plan is that of its actor's other tokens. */
export async function body({ hit, target: { actor } }: HitContext): Promise<Amendment | null> {
  const base = actor && baseOf(actor);
  const scopes = base && [
    { id: "token", label: t("body.scope.token") },
    { id: "actor", label: t("body.scope.actor", { name: base.name }) },
  ];
  const scope = scopes ? [{ name: "scope", label: t("body.scope.label"), options: scopes }] : [];
  const answers = await pickWith("body", optionsOf("body", currentCharts().bodies), hit.target?.body.id, scope);
  return answers?.id ? { kind: "body", id: answers.id, ...(answers.scope === "actor" && { all: true }) } : null;
}

/** Offers the tokens of the fight's scene, and of the one in view. */
export async function target({ card, hit }: HitContext): Promise<Amendment | null> {
  const scenes = [hit.target?.token ?? null, card.attacker.token].map((uuid) => findToken(uuid)?.parent);
  const tokens = [...new Set([...scenes, game.scenes.viewed])]
    .flatMap((scene) => scene?.tokens.contents ?? [])
    .filter(({ actor, uuid }) => actor && uuid !== hit.target?.token)
    .sort((one, other) => one.name.localeCompare(other.name));
  const token = findToken(await pick("target", tokenOptions(tokens), targeted()));
  return token && { kind: "target", target: refOf(token) };
}

/** The token that a second attack goes on to. */
export async function tokenInLine(context: HitContext): Promise<Token | null> {
  return findToken(await pick("inLine", tokenOptions(tokensBehind(context)), targeted()));
}

// After pf2e's actor/modifiers.ts and system/predication.ts, and the rule elements FlatModifier and ActiveEffectLike.
import { getProperty, setProperty } from "../../shared/objects.js";
import { sluggify } from "./config.js";

export class Modifier {
  constructor({ label, slug = sluggify(label), modifier, type = "untyped", ...rest }) {
    if (!Number.isInteger(modifier)) throw new Error(`The modifier "${label}" is not a whole number.`);
    Object.assign(this, { ...rest, label, slug, modifier, type, enabled: true });
  }
}

/** A statement of a kind that is not modelled is false. */
export function passes(predicate, options) {
  const holds = (statement) => {
    if (typeof statement === "string") return options.has(statement);
    if ("not" in statement) return !holds(statement.not);
    if ("nor" in statement) return !statement.nor.some(holds);
    return statement.or?.some(holds) ?? statement.and?.every(holds) ?? false;
  };
  return (predicate ?? []).every(holds);
}

/** One of each slug counts, and of each type but the untyped only the best bonus and the worst penalty. */
export function stacked(modifiers) {
  const kindOf = ({ type, slug, modifier }) => (type === "untyped" ? slug : `${type} ${modifier < 0}`);
  const strongest = modifiers.toSorted((a, b) => Math.abs(b.modifier) - Math.abs(a.modifier));
  const rivals = (one, other) => one.slug === other.slug || kindOf(one) === kindOf(other);
  return modifiers.map((one) => ({ ...one, enabled: strongest.find((other) => rivals(one, other)) === one }));
}

export const totalOf = (modifiers) =>
  modifiers.reduce((sum, { enabled, modifier }) => sum + (enabled ? modifier : 0), 0);

/** An actor's rule elements of one key that reach these domains. */
export function rulesFor(actor, key, domains, options = new Set()) {
  return actor.rules.filter(
    (rule) =>
      rule.key === key &&
      [rule.selector].flat().some((one) => domains.includes(one)) &&
      passes(rule.predicate, options),
  );
}

/** Those whose values are formulas, other than the level, are passed over. */
export const modifiersFor = (actor, domains, options) =>
  rulesFor(actor, "FlatModifier", domains, options)
    .map((rule) => ({ ...rule, value: rule.value === "@actor.level" ? actor.level : rule.value }))
    .filter(({ value }) => typeof value === "number")
    .map(
      ({ label, slug, value, type, damageType, damageCategory }) =>
        new Modifier({ label, slug, modifier: value, type, damageType, damageCategory }),
    );

export function applyChanges(actor) {
  for (const { key, mode, path, value, predicate } of actor.rules) {
    if (key !== "ActiveEffectLike" || predicate || !/^system\.[\w.]+$/.test(path) || typeof value === "string")
      continue;
    const old = getProperty(actor, path) ?? 0;
    setProperty(actor, path, { add: old + value, upgrade: Math.max(old, value) }[mode] ?? value);
  }
}

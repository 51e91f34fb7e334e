// After pf2e's system/check/roll.ts and system/damage/roll.ts. Here a damage roll is a sum of brackets, not a pool.
import { html, raw } from "../../client/html.js";
import { DAMAGE_TYPES, MATERIALS } from "./config.js";
import { describeType } from "./iwr.js";

export class CheckRoll extends Roll {
  async render(options = {}) {
    const buttons = html`<div class="message-buttons">
      <button type="button" data-action="strike-damage" data-outcome="success">Damage</button>
      <button type="button" data-action="strike-damage" data-outcome="criticalSuccess">Critical</button>
    </div>`;
    return (await super.render(options)) + (this.options.damaging && !options.isPrivate ? buttons : "");
  }
}

/** The total of the terms of one flavour inside a term, with what multiplies them. */
function componentOf(term, component) {
  if (term.options.flavor === component) return term.total;
  const terms = "roll" in term ? term.roll.terms : [];
  const times = (index) => (terms[index - 1]?.formula.trim() === "*" ? terms[index - 2].total : 1);
  return terms.reduce((sum, inner, index) => sum + times(index) * componentOf(inner, component), 0);
}

/** A term's total without a critical's doubling. */
function undoubled(term) {
  const terms = "roll" in term ? term.roll.terms : null;
  if (!terms) return term.total;
  const doubled = terms[1]?.formula.trim() === "*" ? terms[2].total : 0;
  return doubled ? term.total - doubled : terms.length === 1 ? undoubled(terms[0]) : term.total;
}

function instanceOf(term) {
  const flavors = term.options.flavor.split(",");
  const type = flavors.find((flavor) => DAMAGE_TYPES.includes(flavor)) ?? "untyped";
  const persistent = flavors.includes("persistent") || type === "bleed";
  const materials = flavors.filter((flavor) => MATERIALS.includes(flavor));
  const statements = [...describeType(type), ...materials.map((material) => `damage:material:${material}`)];
  return {
    type,
    persistent,
    materials,
    expression: term.term,
    formalDescription: new Set(["damage", ...statements, ...(persistent ? ["damage:category:persistent"] : [])]),
    get total() {
      return persistent ? 0 : Math.max(0, term.total);
    },
    get critImmuneTotal() {
      return persistent ? 0 : undoubled(term);
    },
    componentTotal: (component) => componentOf(term, component),
  };
}

export class DamageRoll extends Roll {
  constructor(formula, data, options) {
    const bracketed = (instance) => {
      const [, head, flavor = "untyped"] = /^(.*?)(?:\[([^\]]*)\])?$/.exec(instance);
      return `(${head})[${flavor}]`;
    };
    const pool = /^\{(.*)\}$/.exec(formula)?.[1];
    super(
      pool
        ? pool
            .split(/,(?![^[]*\])/)
            .map(bracketed)
            .join(" + ")
        : formula,
      data,
      options,
    );
  }

  get instances() {
    return this.terms.filter((term) => "term" in term).map(instanceOf);
  }

  /** Persistent damage counts later, and anything else comes to at least 1. */
  get total() {
    const now = this.instances.filter(({ persistent }) => !persistent);
    return (
      now.length &&
      Math.max(
        1,
        now.reduce((sum, { total }) => sum + total, 0),
      )
    );
  }

  async render(options = {}) {
    const buttons = html`<section class="damage-application">
      <button type="button" data-action="applyDamage" data-multiplier="1">Apply</button>
    </section>`;
    return html`${raw(await super.render(options))}${!options.isPrivate && buttons}`.toString();
  }
}

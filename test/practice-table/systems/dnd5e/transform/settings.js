// What a change of shape keeps. Source: `DND5E.transformation` in module/config.mjs, `applyLegacyRules` in
// module/settings.mjs, and module/data/settings/transformation-setting.mjs.

const LISTS = ["effects", "keep", "merge", "spellLists"];

const DEFAULTS = {
  effects: ["origin", "otherOrigin", "background", "class", "feat", "equipment", "spell"],
  keep: ["vision"],
  merge: [],
  spellLists: [],
  preset: null,
  tempFormula: "",
  transformTokens: true,
};

export class TransformationSetting {
  constructor(data = {}) {
    Object.assign(this, DEFAULTS, data);
    for (const key of LISTS) this[key] = new Set(this[key]);
  }

  toObject() {
    return { ...this, ...Object.fromEntries(LISTS.map((key) => [key, [...this[key]]])) };
  }
}

/** By the 2024 rules a form keeps the hit points and adds temporary ones. By those of 2014 it has its own. */
export function transformationPresets(legacy) {
  const preset = (effects, keep, modern, more) => ({
    settings: {
      effects: new Set(effects),
      keep: new Set(keep.filter((what) => !legacy || !["hp", "languages", "type"].includes(what))),
      ...(!legacy && modern),
      ...more,
    },
  });
  return {
    wildshape: preset(
      ["otherOrigin", "origin", "feat", "spell", "class", "background"],
      ["bio", "class", "feats", "hp", "languages", "mental", "tempHP", "type"],
      // The Circle of the Moon is not modelled.
      { tempFormula: "@classes.druid.levels" },
      { merge: new Set(["saves", "skills"]), spellLists: new Set(["subclass:moon"]) },
    ),
    polymorph: preset(["otherOrigin", "origin", "spell"], ["hp", "type"], { tempFormula: "@source.attributes.hp.max" }),
    polymorphSelf: preset(["all"], ["self"]),
  };
}

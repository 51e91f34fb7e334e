import { expect, test } from "vitest";
import { sayTo } from "../../src/rules/wording/say.js";
import { flatten, readLanguage } from "../../tools/lang.js";

const ENGLISH = Object.fromEntries(flatten(readLanguage("en").HOUSE_DAMAGE));

/** Words for a reader who has these texts, and English for the rest. */
function reader(language, texts = {}, metresPerFoot = null) {
  const list = (items, type) => new Intl.ListFormat(language, { type }).format(items);
  const text = (key) => texts[key] ?? ENGLISH[key];
  const term = (name) => `terms.default.${name}`;
  return (key, data) => sayTo({ language, text, term, list, metresPerFoot: () => metresPerFoot }, { key, data });
}

const english = reader("en");
const days = (count) => ({ key: "span.days", data: { count } });

test("each language has its own plurals, and dice are plural", () => {
  const french = reader("fr", { "span.days": "{count} {count|one=jour|other=jours}" });
  const counts = [0, 1, "1", 1.5, 2, "1d4"];
  const said = (say) => counts.map((count) => say("span.days", { count })).join("; ");
  expect(said(english)).toBe("0 days; 1 day; 1 day; 1.5 days; 2 days; 1d4 days");
  expect(said(french)).toBe("0 jour; 1 jour; 1 jour; 1,5 jour; 2 jours; 1d4 jours");
});

test("lists are the language's own, and count as their length", () => {
  const texts = { a: "{x}", b: "{x:and} {x|one=is|other=are}", c: "{x:or}" };
  const x = ["A", "B", "C"];
  expect(["a", "b", "c"].map((key) => reader("en", texts)(key, { x }))).toEqual([
    "A, B, C",
    "A, B, and C are",
    "A, B, or C",
  ]);
  expect(reader("de", texts)("a", { x })).toBe("A, B und C");
  expect(reader("en", texts)("b", { x: ["A"] })).toBe("A is");
});

test("an adjective agrees with a limb, also through a text that only wraps it", () => {
  const french = reader("fr", {
    "limbName.thigh": "{side|left=Jambe gauche|right=Jambe droite}{#f}",
    "limbName.foot": "{side|left=Pied gauche|right=Pied droit}",
    "harm.limb.lost": "{limb} {limb|f=perdue|other=perdu}",
  });
  const [leg, foot] = ["thigh", "foot"].map((part) => ({
    key: `limbName.${part}`,
    data: { side: { key: "sideName.right" } },
  }));
  const limbs = [leg, foot, { key: "harm.place", data: { limb: leg } }, "Pince"];
  expect(limbs.map((limb) => french("harm.limb.lost", { limb }))).toEqual([
    "Jambe droite perdue",
    "Pied droit perdu",
    "Jambe droite perdue",
    "Pince perdu",
  ]);
});

test("a case reaches the noun through lists and phrases, until a blank asks for another", () => {
  const german = reader("de", {
    "span.days": "{count} {count|one=Tag|other={@form|dat=Tagen|other=Tage}}",
    in: "in {time:dat}",
    about: "etwa {time}",
    for: "für {time:other}",
  });
  expect(german("in", { time: [days(1), { key: "about", data: { time: days(3) } }] })).toBe("in 1 Tag, etwa 3 Tagen");
  expect(german("in", { time: { key: "for", data: { time: days(3) } } })).toBe("in für 3 Tage");
});

test("French elides before a vowel, in a name or a term", () => {
  const french = reader("fr", {
    of: "{name|vowel=d’|other=de }{name}",
    roll: "jet {@strength|vowel=d’|other=de }{@strength}",
    "terms.default.strength": "Athlétisme",
  });
  expect([french("of", { name: "Élise" }), french("of", { name: "Mara" }), french("roll")]).toEqual([
    "d’Élise",
    "de Mara",
    "jet d’Athlétisme",
  ]);
});

test("a user's text is never read for blanks", () => {
  expect(english("sheet.title", { name: "{name|one=x} {#f} $& }" })).toBe("Wounds: {name|one=x} {#f} $& }");
});

test("on a metric scene every length is in metres, unrolled dice included", () => {
  const metric = reader("en", {}, 0.3);
  expect([5, "5", "1d6", "1d6+2"].map((feet) => metric("effectText.push", { feet, mark: "" }))).toEqual(
    ["1.5 m", "1.5 m", "1d6 × 0.3 m", "(1d6+2) × 0.3 m"].map((length) => `pushed back ${length}`),
  );
  const roll = { what: { key: "rollFor.slow" }, formula: "1d6", total: 4 };
  expect(metric("working.rollLength", roll)).toBe("Speed lost: 1d6 × 0.3 m = 1.2 m");
  expect(english("working.rollLength", roll)).toBe("Feet lost: 1d6 = 4");
  expect(reader("de", {}, 0.3)("sheet.feet", { feet: 25 })).toBe("7,5 m");
  const inFeet = Object.entries(ENGLISH).filter(([, text]) => /\bft\b/.test(text) && !text.includes("{@unit|"));
  expect(inFeet.map(([key]) => key)).toEqual(["length.feet"]);
});

test("the phrases that released worlds hold in notices still read as they did", () => {
  for (const unit of ["round", "minute", "hour", "day"]) {
    expect(english(`span.${unit}s.one`, { count: 1 })).toBe(`1 ${unit}`);
    const time = { key: `span.${unit}s.many`, data: { count: 3 } };
    expect(english("course.held", { time })).toBe(`Untreated, would pass out or die within 3 ${unit}s.`);
  }
  const limb = { key: "limbName.fore.shin", data: { side: { key: "sideName.left" } } };
  expect(english("course.healedByGm", { harm: { key: "harm.limb.lost", data: { limb } } })).toBe(
    "“Left lower foreleg lost” is healed by hand.",
  );
});

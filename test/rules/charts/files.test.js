import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { allCharts, BUILT_IN, builtInChart } from "../../../src/rules/charts/built-in.js";
import { checkChart } from "../../../src/rules/charts/check.js";
import { splitCsv } from "../../../src/rules/charts/files/csv.js";
import { ChartError } from "../../../src/rules/charts/problems.js";
import { criticalRow, exportChart, importChart } from "../../../src/rules/index.js";
import { MATRIX } from "../../browser/support/matrix.js";

const bullet = builtInChart("bullet");
const CSV = exportChart("bullet", "csv");
const read = (file, base = "bullet") => importChart(file, { base });
const rowOf = (chart, id) => chart.rows.find((row) => row.id === id);

/** The bullet chart as a GM would type it from the book. */
const TYPED = `id,range,dc,bleed
percentMinor,1-25,10+1d4,1
percentMajor,26-50,10+2d4,1
double,51-55,15,2
triple,56-60,16,3
quadruple,61-65,17,4
followThrough,66-75,15,2
vital,76-80,16,3
nearFatal,81-85,17,3
mortal,86-88,18,3
permanent,89-90,19,3
massive,91-92,20,4
massivePermanent,93-94,21,4
deathSoon,95-99,-,5
deathNext,100,-,5
`;

const eachLine = (text, change) => text.trim().split("\n").map(change).join("\n");
const withEffects = (effects) => CSV.replace("multiply 3 & push 2d6", `"${effects.replaceAll('"', '""')}"`);
const nested = (levels) => `${"chance 2 (".repeat(levels - 1)}drop${")".repeat(levels - 1)}`;

function json(change) {
  const data = JSON.parse(exportChart("bullet", "json"));
  change(data);
  return JSON.stringify(data);
}

describe.each(allCharts(BUILT_IN))("$id", (chart) => {
  test.each(["json", "csv"])("comes back the same from %s, with or without a base", (format) => {
    const file = exportChart(chart.id, format);
    expect(importChart(file)).toEqual(chart);
    expect(importChart(file, { base: chart.id })).toEqual(chart);
    expect(exportChart(importChart(file), format)).toBe(file);
  });

  test("comes back the same from a shouted, reversed CSV", () => {
    const [header, ...rows] = exportChart(chart.id, "csv").toUpperCase().trim().split("\n");
    expect(importChart([header, ...rows.reverse()].join("\n"))).toEqual(chart);
  });

  test("exports nothing that a spreadsheet would run or take for a date", () => {
    for (const cell of exportChart(chart.id, "csv").split(/[,\n]/))
      expect(cell).not.toMatch(/^([=+@]|-(?!\d+$)|\d+[-/.]\d)/);
  });
});

test.each(BUILT_IN.critical)("$id's locations travel as a CSV of their own", ({ id, locations }) => {
  const file = exportChart(id, "csv", { table: "locations" });
  expect(importChart(file).locations).toEqual(locations);
  expect(read(file).locations.map(({ range }) => range)).toEqual(locations.map(({ range }) => range));
  expect(read(file).rows).toEqual(bullet.rows);
});

describe("a file as people save it", () => {
  const dashed = TYPED.replaceAll("-", "–");
  const utf16 = Buffer.from(dashed, "utf16le");
  const bytes = new TextEncoder().encode(`xx${dashed}`);

  test.each([
    ["four columns", TYPED],
    ["semicolons", TYPED.replaceAll(",", ";")],
    ["tabs", CSV.replaceAll(",", "\t")],
    ["Excel's sep line", `sep=;\n${CSV.replaceAll(",", ";")}`],
    [
      "a Markdown table",
      eachLine(TYPED.replace("\n", "\n---,---,---,---\n"), (line) => `| ${line.replaceAll(",", " | ")} |`),
    ],
    ["a BOM and CRLF", `\ufeff${TYPED.replaceAll("\n", "\r\n")}`],
    ["bare CRs", TYPED.replaceAll("\n", "\r")],
    ["mixed line endings", eachLine(TYPED, (line, index) => line + ["", "\r", "\r\r"][index % 3])],
    ["spaces around quoted cells", eachLine(CSV, (line) => ` "${line.replaceAll(",", '" , "')}" `)],
    ["a spreadsheet's padding", TYPED + ",,,\r\n".repeat(20_000)],
    ["Windows-1252", Buffer.from(TYPED.replaceAll("-", "\x96"), "latin1")],
    ["UTF-16 with a BOM", Buffer.concat([Buffer.from([0xff, 0xfe]), utf16])],
    ["UTF-16 without one", utf16],
    ["big-endian UTF-16", Buffer.from(utf16).swap16()],
    ["a view into a larger buffer", bytes.subarray(2)],
    ["an ArrayBuffer", bytes.buffer.slice(2)],
    ["stray spaces", CSV.replaceAll(",", " ,\u00a0 ").replaceAll("+", " + ")],
    ["every cell quoted", eachLine(CSV, (line) => `"${line.replaceAll(",", '", "')}"`)],
    ["empty rows and columns", eachLine(TYPED, (line) => `,${line},,\n,,,,\n`)],
    ["a title and a footnote", `"Bullet" chart, range and DC; v2\n\n${TYPED}\nFrom the book\n`],
    ["reordered columns", eachLine(CSV, (line) => line.split(",").reverse().join())],
    ["a column of notes", eachLine(TYPED, (line, index) => `${line},${index ? '"see p. 4,\nbelow"' : "notes"}`)],
    ["the book's headings", TYPED.replace("range,dc,bleed", "d100,Treat Injury DC,Bleed (per round)")],
    ["ids in words", TYPED.replace("nearFatal", "Near Fatal").replace("deathSoon", "death_soon")],
    ["01–25 and 00", TYPED.replace("1-25", "01–25").replace("100", "00")],
    ["ranges forced to text", TYPED.replace("1-25", "'1-25").replace("26-50", '"=""26-50"""')],
    ["decimals and footnote marks", TYPED.replace("16,3", "16.0,3.00").replace("15,2", "15*,2*")],
    ["no DC where the base has none", TYPED.replaceAll(",-,", ",,")],
    ["numbers in scientific notation", TYPED.replace("16,3", "1.60E+01,3.00E+00")],
    ["JSON in a code fence", `\`\`\`json\n${exportChart("bullet", "json")}\`\`\`\n`],
    ["JSON whose numbers are text", exportChart("bullet", "json").replace(/(?<=[[,]|: )\d+/g, '"$&"')],
    ["JSON in UTF-16", Buffer.from(`\ufeff${exportChart("bullet", "json")}`, "utf16le")],
  ])("gives the same chart with %s", (_name, file) => {
    expect(read(file)).toEqual(bullet);
  });

  test.each([
    ["UTF-8", "Удар – 頭部", (text) => Buffer.from(text)],
    ["UTF-8", "Café", (text) => Buffer.from(text)],
    ["Windows-1252", "Café", (text) => Buffer.from(text, "latin1")],
    ["Windows-1252", "It’s", (text) => Buffer.from(text.replace("’", "\x92"), "latin1")],
    ["UTF-16", "Удар – 頭部", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ])("in %s keeps the name %s, however short it is", (_encoding, name, save) => {
    expect(read(save(`id,range,dc,bleed,name\ndouble,1-100,10,1,${name}`)).rows[0].name).toBe(name);
  });

  test.each([
    ['5" nail', '5" nail'],
    ['"Lucky" shot', '"Lucky" shot'],
    ['"""Lucky"" "', '"Lucky"'],
    ['"""Lucky""" ', '"Lucky"'],
    ['"""Lucky""\r\nshot"', '"Lucky"\r\nshot'],
  ])("reads the cell %j as %j", (cell, name) => {
    expect(rowOf(read(CSV.replace("push 2d6,,", `push 2d6,${cell},`)), "triple").name).toBe(name);
  });

  test("reads 96-00 as 96 to 100", () => {
    const chart = read(TYPED.replace("95-99", "95").replace("100", "96-00"));
    expect(rowOf(chart, "deathNext").range).toEqual([96, 100]);
  });
});

describe("changes", () => {
  test.each([
    ["CSV", TYPED.replace("16,3", "16,9")],
    ["JSON that still says printed", json((data) => (data.rows[3].bleed = 9))],
  ])("in %s are the GM's own, and the rest keeps its provenance", (_name, file) => {
    const expected = structuredClone(bullet);
    Object.assign(expected.rows[3], { bleed: 9, provenance: { range: "supplied", dc: "printed", bleed: "custom" } });
    expect(read(file)).toEqual(expected);
  });

  test("to one effect leave its neighbours' marks", () => {
    expect(rowOf(read(withEffects("Push 2D6; save FORT -2 (knock_down), multiply 5")), "triple").effects).toEqual([
      { kind: "push", feet: "2d6", follow: false, provenance: "printed" },
      {
        kind: "save",
        save: "fort",
        bonus: -2,
        effects: [{ kind: "knockDown", provenance: "custom" }],
        provenance: "custom",
      },
      { kind: "multiply", times: 5, provenance: "custom" },
    ]);
  });

  test("can add a row, named as typed", () => {
    const chart = read(TYPED.replace("percentMinor,1-25", "Flesh wound,1-5,10,0\npercentMinor,6-25"));
    expect(criticalRow(chart, 5)).toMatchObject({
      id: "fleshWound",
      name: "Flesh wound",
      dc: "10",
      bleed: 0,
      effects: [],
    });
  });

  test("in JSON may be as few as in CSV", () => {
    const chart = read('{"id":"fire","name":"Fire","rows":[{"id":"double","range":"1-00","dc":12}]}');
    expect(chart).toMatchObject({ id: "fire", name: "Fire", locations: bullet.locations });
    expect(chart.rows).toMatchObject([
      { range: [1, 100], dc: "12", bleed: 2, effects: rowOf(bullet, "double").effects },
    ]);
  });

  test.each(["=1+1", "@SUM(A1)", "-2+3", "'tis", "1-2", "May 5", 'a, "b"; [c]] (d) & e\nf', "<b>é</b>"])(
    "keep the text %j, and keep it from a spreadsheet",
    (text) => {
      const chart = read(withEffects(`note [${text.replaceAll("]", "]]")}]`));
      chart.rows[3].name = text;
      const file = exportChart(chart, "csv");
      expect(file).not.toMatch(/,"?([=@-]|1-2|May)/);
      expect(rowOf(chart, "triple").effects).toMatchObject([{ text }]);
      expect(read(file)).toEqual(chart);
      expect(importChart(exportChart({ ...chart, id: "fire", name: text }, "json"))).toEqual({
        ...chart,
        id: "fire",
        name: text,
      });
    },
  );

  test("cannot reach a prototype", () => {
    const file = exportChart("bullet", "json").replaceAll('"id"', '"__proto__": {"polluted": 1}, "id"');
    expect(read(file)).toEqual(bullet);
    expect(read(eachLine(TYPED, (line) => `${line},__proto__`))).toEqual(bullet);
    expect(read(file).polluted ?? {}.polluted).toBeUndefined();
  });
});

describe("a bad file", () => {
  const dates = ["25-Jan", "Jan-25", "1/25/2026", "2026-01-25", "25.01.2026", "25. Jan", "46047", "1月25日"];
  const manyRows = `id,range,dc,bleed\n${"a,1,1,1\n".repeat(1001)}`;
  const deepEffects = `${'[{"effects":'.repeat(50_000)}[]${"}]".repeat(50_000)}`;
  const deepJson = `{"kind":"critical","rows":[{"id":"a","effects":${deepEffects}}]}`;

  test.each(
    [
      ...dates.map((date) => [
        TYPED.replace("1-25", date),
        `Row 2 (percentMinor): a spreadsheet has turned the range into the date “${date}”`,
      ]),
      [TYPED.replace("56-60", "58-60"), "Row 5 (triple): there is a gap before it: no row covers 56–57."],
      [`Title\n\n${TYPED.replace("56-60", "55-60")}`, "Row 7 (triple): its range overlaps “double” on 55."],
      [TYPED.replace(/deathNext.*/, ""), "Row 14 (deathSoon): there is a gap after it: no row covers 100."],
      [TYPED.replace(/0?1[-–]25/, "0-25"), "the die has no face 0. Start the first range at 1."],
      [TYPED.replace("56-60", "60-56"), "Row 5 (triple): the range 60–56 runs backwards."],
      [TYPED.replace("100", "100-101"), "Row 15 (deathNext)"],
      [TYPED.replace("56-60", "high"), "Row 5 (triple): “high” is not a range"],
      [TYPED.replace("10+1d4", "10+1d"), "Row 2 (percentMinor): dc “10+1d” is not a formula."],
      [TYPED.replace("10+1d4", "alert(1)"), "is not a formula"],
      [TYPED.replace("10+1d4", "1d4-2"), "can come to less than 0"],
      [TYPED.replace("10+1d4", "600d4+401d6"), "limit of 1,000 dice"],
      [TYPED.replace("16,3", "16,2.5"), "Row 5 (triple): bleed must be a whole number, not “2.5”."],
      [TYPED.replace("16,3", "16,n/a"), "bleed must be a whole number, not “n/a”."],
      [TYPED.replace("16,3", "16,-1"), "Row 5 (triple): bleed must be at least 0, not -1."],
      [TYPED.replace("16,3", "16,"), "Row 5 (triple): bleed has no value."],
      [TYPED.replace("16,3", ",3"), "Row 5 (triple): dc has no value."],
      [TYPED.replace("16,3", "16,3,5"), "Row 5 has more cells than the header."],
      [`"A\r\ntitle"\r\n\r\n \r\n,,\r\n${TYPED.replace("16,3", "16,x")}`, "Row 9 (triple): bleed must be"],
      [`\n${TYPED.replace("triple", '"triple')}`, "Row 6: a cell opens a quote that is not closed."],
      [TYPED.replace("triple", '"triple').replace("vital", '"vital"'), "Row 5: a cell opens a quote"],
      [TYPED.replace("dc", '"dc').replace("vital", '"vital"'), "Row 1: a cell opens a quote"],
      [`"Bullet chart\n${TYPED}`, "Row 1: a cell opens a quote"],
      [TYPED + "note\n".repeat(10_001), "limit of 10,000 rows that are wider or narrower"],
      [TYPED.replace("triple", "tripel"), "Row 5 (tripel): this id is unknown. Write “triple”"],
      [TYPED.replace("triple", "double"), "Row 5 (double): an earlier row has the same id"],
      [TYPED.replace("triple", ""), "Row 5: id has no value."],
      [CSV.replace("triple", "constructor"), "“constructor” cannot be an id"],
      [TYPED.replace("bleed", "bled"), "Row 1: the header lacks a column: bleed."],
      [TYPED.replace("bleed", "bleed,DC"), "the column “DC” twice"],
      [CSV + exportChart("slashing", "csv"), "several charts (bullet, slashing)"],
      ["id,range,dc,bleed", "its table of rows is empty"],
      [withEffects("multiply 2 & explode"), "Row 5 (triple): unknown effect “explode”."],
      [withEffects("multiply"), "Row 5 (triple): times has no value."],
      [withEffects("clock 1d6 weeks"), "unit must be one of rounds, hours, days, not “weeks”."],
      [withEffects("save fort (drop"), "brackets do not match"],
      [withEffects(nested(17)), "Row 5 (triple): effects are nested more than the limit of 16 deep."],
      [
        json((data) => (data.locations[2].effects[0].effects[0].kind = "script")),
        "Location row 3 (rightThigh): unknown effect “script”.",
      ],
      [json((data) => (data.rows[3] = { id: "triple", bled: 9 })), "Row 4 (triple): unknown field “bled”."],
      [json((data) => (data.format = 2)), "needs a newer House Damage"],
      [exportChart("biped", "json"), "holds a body chart"],
      [deepJson, "Row 1 (a): effects are nested"],
      [manyRows, "limit of 1,000 rows"],
      [TYPED + "\n".repeat(1_000_000), "limit of 1 MB"],
      [TYPED + "é".repeat(500_000), "limit of 1 MB"],
      [new Uint8Array([0x50, 0x4b, 3, 4, 20, 0, 0, 0]), "Save a workbook as CSV"],
      ['{"rows": [', "not valid JSON"],
      ['{"name": "a package"}', "holds no chart"],
      ["Dear diary", "No header row"],
      [" \n", "empty"],
    ].map(([file, message]) => ({ file, message })),
  )("says: $message", ({ file, message }) => {
    expect(() => read(file)).toThrow(message);
  });

  test("is not one at the limits themselves", () => {
    expect(rowOf(read(withEffects(nested(16))), "triple").effects).toHaveLength(1);
    expect(read(TYPED.replace("10+1d4", "1000d4")).rows[0].dc).toBe("1000d4");
    expect(read(TYPED + "note\n".repeat(10_000))).toEqual(bullet);
    expect(read(TYPED.padEnd(1_000_000, " "))).toEqual(bullet);
  });

  test("has all its problems told at once, up to ten", () => {
    expect(() => read(TYPED.replace(/\d$/gm, "x"))).toThrow(/^(Row .*\n){10}There are 4 more problems\.$/);
  });

  test.each([
    ["margin", ",3d6,", ",30d6,", "Row 1: the header lacks a column: 3d6."],
    ["margin", "\n5,50,", "\n4,50,", "Row 7: margin “4” is out of turn."],
    ["margin", "\n5,50,2", "\n5,50,x", "Row 7 (margin 5): cells must be a whole number, not “x”."],
    ["biped", "chest,7", "chest,7 & 0", "Row 3 (chest): “7 & 0” must list digits that no other zone has"],
    ["biped", "chest,7", "chest,", "the digit 7 leads to no zone"],
    ["swordplay", "1,no", "twice,no", "Row 2 (ac6): effect must be a whole number, best or worse"],
    ["bullet", "2d6,,", `2d6,${"n".repeat(501)},`, "Row 5 (triple): name is longer than 500 characters."],
  ])("of %s with %j changed is named too", (id, from, to, message) => {
    expect(() => importChart(exportChart(id, "csv").replace(from, to))).toThrow(message);
  });

  test("needs a base when it is one table of an unknown chart", () => {
    expect(() => importChart(TYPED)).toThrow("Name the base chart");
  });
});

test("quoted cells may hold delimiters, quotes and line breaks", () => {
  const rows = [];
  splitCsv('a,"b,""c""\nd",5" nail\r\ne', ",", (row) => rows.push(row));
  expect(rows).toMatchObject([
    { line: 1, cells: ["a", 'b,"c"\nd', '5" nail'] },
    { line: 2, cells: ["e"] },
  ]);
});

describe("any file gives a sound chart or a clear error", () => {
  const samples = allCharts(BUILT_IN).flatMap(({ id }) =>
    ["csv", "json"].map((format) => ({ id, text: exportChart(id, format) })),
  );
  const scraps = fc.oneof(
    fc.constantFrom(
      ...'" , ; \n \t ( ) [ ] { } - – 0 1e9 1d d6 null true __proto__ constructor when save \ufeff'.split(" "),
      "",
    ),
    fc.string({ unit: "binary", maxLength: 4 }),
    fc.nat(120).map(String),
  );

  function outcome(file, base) {
    try {
      const chart = importChart(file, { base });
      expect(checkChart(chart)).toEqual(chart);
      expect(importChart(exportChart(chart, "csv"), { base: chart })).toEqual(chart);
      return "chart";
    } catch (error) {
      if (!(error instanceof ChartError)) throw error;
      expect(error.message).toMatch(/^[A-Z].{10}/s);
      expect(error.message).not.toMatch(/undefined|\[object|{(field|value|row|limit)}|: $/m);
      return "error";
    }
  }

  test("when its text is mangled", MATRIX, () => {
    const seen = new Set();
    const cuts = fc.array(fc.tuple(fc.noBias(fc.nat(50_000)), fc.nat(6), scraps), { minLength: 1, maxLength: 3 });
    const property = fc.property(fc.constantFrom(...samples), cuts, fc.boolean(), ({ id, text }, changes, based) => {
      const cut = (file, [at, length, scrap]) =>
        file.slice(0, at % file.length) + scrap + file.slice((at % file.length) + length);
      seen.add(outcome(changes.reduce(cut, text), based ? id : undefined));
    });
    fc.assert(property, { seed: 5, numRuns: 1500 });
    expect([...seen].sort()).toEqual(["chart", "error"]);
  });

  test("when any value of its JSON is replaced", MATRIX, () => {
    const steps = fc.array(fc.noBias(fc.nat(99)), { minLength: 1, maxLength: 7 });
    const property = fc.property(
      fc.constantFrom(...allCharts(BUILT_IN)),
      steps,
      fc.jsonValue({ maxDepth: 2 }),
      (chart, way, value) => {
        const replace = (node, [step, ...rest]) => {
          const keys = Object.keys(typeof node === "object" && node ? node : {});
          if (step === undefined || !keys.length) return value;
          const key = keys[step % keys.length];
          return Object.assign(structuredClone(node), { [key]: replace(node[key], rest) });
        };
        outcome(JSON.stringify(replace(chart, way)), way.length % 2 ? chart.id : undefined);
      },
    );
    fc.assert(property, { seed: 5, numRuns: 1000 });
  });

  test("when it is noise", () => {
    fc.assert(
      fc.property(fc.uint8Array({ maxLength: 300 }), (bytes) => outcome(bytes, "bullet") === "error"),
      { seed: 5, numRuns: 300 },
    );
  });
});

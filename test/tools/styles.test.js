import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

test("no style sheet sizes text in pixels, which would ignore Foundry's font size setting", () => {
  const sizes = readdirSync("styles").flatMap((file) =>
    [...readFileSync(`styles/${file}`, "utf8").matchAll(/\b(font|font-size|line-height):[^;]+/g)].map(
      ([rule]) => `${file}: ${rule}`,
    ),
  );
  expect(sizes).not.toEqual([]);
  expect(sizes.filter((rule) => /\dpx/.test(rule))).toEqual([]);
});

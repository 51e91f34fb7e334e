// The damage plot: two histograms side by side, and the same numbers as a table.
import { t } from "../../foundry/text.js";
import { chanceOf, type Spread } from "../../rules/odds/measure.js";
import { chanceView, meanText, percentText } from "./numbers.js";

/** In the units of the template's view box, which is 480 by 150. */
const [LEFT, RIGHT, TOP, BASE] = [38, 474, 14, 130];
const MOST_BARS = 24;
/** The last bar takes all of a tail that holds less than this share of the hits. */
const TAIL = 0.01;

interface Bin {
  from: number;
  to: number;
}

/** The damage above which only the tail lies. */
function tailStart(spread: Spread): number {
  let tail = TAIL * chanceOf(spread, (points) => points > 0);
  const descending = [...spread.chances].sort(([a], [b]) => b - a);
  return descending.find(([, chance]) => (tail -= chance) < 0)?.[0] ?? 0;
}

/** The smallest of 1, 2, 5, 10, 20… times `smallest` that is at least `least`. */
function roundStep(least: number, smallest = 1): number {
  const power = Math.max(smallest, 10 ** Math.floor(Math.log10(least)));
  return power * ([1, 2, 5].find((times) => times * power >= least) ?? 10);
}

function binsFor(spreads: Spread[]): Bin[] {
  const top = Math.max(6, ...spreads.map(tailStart));
  const size = roundStep(top / MOST_BARS);
  const bins = Array.from({ length: Math.ceil(top / size) }, (_, index) => ({
    from: index * size + 1,
    to: (index + 1) * size,
  }));
  const last = bins.length * size;
  const more = spreads.some((spread) => chanceOf(spread, (points) => points > last) > 0);
  return more ? [...bins, { from: last + 1, to: Infinity }] : bins;
}

const binText = ({ from, to }: Bin): string =>
  to === Infinity ? `${from}+` : from === to ? `${from}` : `${from}–${to}`;
const tidy = (number: number): number => Math.round(number * 10) / 10;

/** `toDrop` is the damage that takes the target to 0 hit points. */
export function damagePlot(ours: Spread, system: Spread, toDrop: number): object {
  const bins = binsFor([ours, system]);
  const within = (bin: Bin) => (points: number) => points >= bin.from && points <= bin.to;
  const tallest = Math.max(
    0.01,
    ...bins.flatMap((bin) => [ours, system].map((spread) => chanceOf(spread, within(bin)))),
  );
  const step = roundStep(tallest / 4, 0.001);
  const steps = Math.ceil(tallest / step - 1e-9);
  const yOf = (chance: number): number => tidy(BASE - ((BASE - TOP) * chance) / (steps * step));
  const slot = (RIGHT - LEFT) / bins.length;

  function bar(spread: Spread, bin: Bin, x: number): object {
    const chance = chanceOf(spread, within(bin));
    // A chance too small for a bar still shows as a sliver.
    const y = chance ? Math.min(yOf(chance), BASE - 1) : BASE;
    return {
      x: tidy(x),
      y,
      width: tidy(slot * 0.4),
      height: tidy(BASE - y),
      text: chanceView(spread, within(bin))?.text,
    };
  }

  // Labels are counted from the right, so that the open last bar always has one.
  const every = Math.ceil((7 * Math.max(...bins.map((bin) => binText(bin).length)) + 4) / slot);
  const bars = bins.map((bin, index) => {
    const x = LEFT + index * slot;
    const labelled = (bins.length - 1 - index) % every === 0;
    return {
      label: binText(bin),
      labelled,
      middle: tidy(x + slot / 2),
      ours: bar(ours, bin, x + slot * 0.08),
      system: bar(system, bin, x + slot * 0.52),
    };
  });

  const dropping = bins.findIndex((bin) => bin.to !== Infinity && within(bin)(toDrop));
  const bin = bins[dropping];
  const dropX = bin && LEFT + slot * (dropping + (toDrop - bin.from) / (bin.to - bin.from + 1));
  const [none, systemNone] = [ours, system].map((spread) => chanceView(spread, (points) => points === 0)?.text ?? "");
  return {
    bars,
    left: LEFT,
    right: RIGHT,
    base: BASE,
    grid: Array.from({ length: steps + 1 }, (_, index) => ({ y: yOf(index * step), text: percentText(index * step) })),
    drop: dropX && {
      x: tidy(dropX),
      anchor: dropX > RIGHT - 90 ? "end" : "start",
      text: t("odds.dropsAt", { points: toDrop }),
    },
    none: { ours: none, system: systemNone },
    mean: { ours: meanText(ours), system: meanText(system) },
    summary: t("odds.plotLabel", { ours: meanText(ours), system: meanText(system) }),
  };
}

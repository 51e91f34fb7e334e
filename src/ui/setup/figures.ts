// Set-up's figures: how many of 100 typical attacks kill or maim, from the same odds as the odds window's.
import { t } from "../../foundry/text.js";
import { KINDS } from "../../play/actions/own-attack/settings.js";
import { currentCharts } from "../../play/world/charts.js";
import { currentOptions } from "../../play/world/settings.js";
import type { ChartSet } from "../../rules/charts/types.js";
import { parseFormula } from "../../rules/dice.js";
import { killsOrMaims } from "../../rules/odds/fate.js";
import type { Spread } from "../../rules/odds/measure.js";
import { workOutFate } from "../../rules/odds/odds.js";
import type { Options } from "../../rules/options.js";
import { activeSystem } from "../../systems/registry.js";
import { Calculation } from "../odds/calculation.js";
import { defaultInput, duelOf, type OddsInput } from "../odds/input.js";
import { inHundred } from "../odds/numbers.js";

/** The systems in which a sword is the usual weapon. A pistol's criticals are six times as frequent. */
const SWORD_SYSTEMS = ["dnd5e", "pf1", "pf2e"];

/** A usual attack on an ordinary person, where the Attack dialog opens with `attackKind`. */
export function typicalInput(attackKind: string): OddsInput {
  const input = { ...defaultInput(), kind: KINDS.find((kind) => kind === attackKind) ?? "rollHigh" };
  if (input.kind !== "rollHigh" || !SWORD_SYSTEMS.includes(activeSystem().id)) return input;
  const weapon = { ...input.weapon, chart: "slashing", missile: false, canSever: true };
  return { ...input, weapon, damage: parseFormula("1d8+3") };
}

function figureText({ done, result, fault }: Calculation<Spread>): string {
  if (!done) return t("odds.working");
  return result ? t("setup.figure", { count: inHundred(result, killsOrMaims) }) : (fault ?? "");
}

/** Works out the figures that a window asks for, and keeps them while the charts stay the same. */
export class Figures {
  readonly #calculations = new Map<string, Calculation<Spread>>();
  #charts: ChartSet | undefined;
  #options: Options | undefined;

  constructor(private readonly onProgress: () => void) {}

  /** The figure for the world's settings with some changed, or the words that stand in for it meanwhile. */
  text(attackKind: string, changes: Partial<Options>): string {
    this.#followWorld();
    const input = typicalInput(attackKind);
    const options = { ...currentOptions(), ...changes };
    const key = JSON.stringify([input.kind, options]);
    const calculation =
      this.#calculations.get(key) ?? new Calculation(workOutFate({ ...duelOf(input), options }), this.onProgress);
    this.#calculations.set(key, calculation);
    return figureText(calculation);
  }

  /** New charts spoil every figure. After new settings, those under way may no longer be wanted. */
  #followWorld(): void {
    const [charts, options] = [currentCharts(), currentOptions()];
    if (charts !== this.#charts || options !== this.#options) this.stop();
    if (charts !== this.#charts) this.#calculations.clear();
    [this.#charts, this.#options] = [charts, options];
  }

  /** Drops the figures that are under way. */
  stop(): void {
    for (const [key, calculation] of this.#calculations) {
      calculation.stop();
      if (!calculation.done) this.#calculations.delete(key);
    }
  }
}

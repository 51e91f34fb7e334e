// The odds window: how deadly one attack is under the settings and charts in play.
import { notify, t } from "../../foundry/text.js";
import type { ChartSet } from "../../rules/charts/types.js";
import type { Spread } from "../../rules/odds/measure.js";
import { Refusal } from "../../rules/refusal.js";
import { LiveForm } from "../form.js";
import { type ChangeHandlers, HouseWindow, parts, showWindow, type WindowOptions } from "../window.js";
import { OddsCalculation } from "./calculation.js";
import { oddsGroups } from "./fields.js";
import { fromTokens, pickedTokens } from "./from-tokens.js";
import { fateRows, methodText, resultRows } from "./numbers.js";
import { damagePlot } from "./plot.js";
import { postOdds } from "./post.js";
import { duelOf, defaultInput, holdsSecrets, type OddsInput, takesRep } from "./input.js";

/** Says whether a section's numbers are exact or sampled, for ours and the system's separately if they differ. */
function method(ours: Spread | null, system: Spread | null): string {
  if (!ours) return t("odds.working");
  const [first, second] = [methodText(ours), methodText(system ?? ours)];
  return first === second ? first : t("odds.methods", { ours: first, system: second });
}

class OddsWindow extends HouseWindow {
  static override DEFAULT_OPTIONS: WindowOptions<OddsWindow> = {
    classes: ["hd-odds"],
    window: { title: "HOUSE_DAMAGE.odds.title", icon: "fa-solid fa-chart-column", resizable: true },
    position: { width: 860 },
    actions: {
      tokens() {
        return this.#takeTokens();
      },
      reset() {
        return this.setInput(() => defaultInput());
      },
      post() {
        return this.#post();
      },
    },
  };
  static override PARTS = parts("odds", "fields", "odds-bars", "odds-plot");

  #input = defaultInput();
  #reveal = false;
  #current: { key: string; charts: ChartSet; calculation: OddsCalculation } | null = null;
  protected override readonly liveForm = new LiveForm<OddsInput>(
    () => oddsGroups(this.#input),
    (input) => (this.#input = input),
  );

  protected override readonly changeHandlers: ChangeHandlers = { reveal: ({ checked }) => (this.#reveal = checked) };

  /** Replaces the whole input. */
  async setInput(change: (input: OddsInput) => OddsInput): Promise<void> {
    this.#input = change(this.#input);
    this.#reveal = false;
    this.liveForm.forget();
    if (this.rendered) await this.reset();
  }

  async #takeTokens(): Promise<void> {
    const { attacker, target } = pickedTokens();
    if (!attacker && !target) throw new Refusal("odds.pickTokens");
    await this.setInput(fromTokens);
    if (target && !target.actor?.isOwner) notify("info", t("odds.notYours"));
  }

  async #post(): Promise<void> {
    const fault = await this.liveForm.fault();
    if (fault) return notify("warn", fault);
    const [input, calculation] = [this.#input, this.#calculation()];
    // If the form changes or the window closes first, these are no longer the odds that were meant.
    if (!(await calculation.ended)) return notify("info", t("odds.notPosted"));
    if (calculation.fault) return notify("warn", calculation.fault);
    await postOdds(input, calculation.odds, this.#reveal);
  }

  /** The calculation for the current input. It restarts when the input, a setting or a chart has changed. */
  #calculation(): OddsCalculation {
    const duel = duelOf(this.#input);
    const { charts, ...rest } = duel;
    const key = JSON.stringify(rest);
    if (this.#current?.key !== key || this.#current.charts !== charts) {
      this.#current?.calculation.stop();
      this.#current = { key, charts, calculation: new OddsCalculation(duel, this.refresh) };
    }
    return this.#current.calculation;
  }

  protected override view(): object {
    const input = this.#input;
    const { odds, done, fault } = this.#calculation();
    const { result, systemResult, damage, systemDamage, fate } = odds;
    const toDrop = input.hp + input.tempHp;
    const compared = !takesRep(input);
    return {
      form: this.liveForm.view(this.id),
      busy: !done,
      fault,
      compared,
      result: { compared, rows: resultRows(result, systemResult), method: method(result, systemResult) },
      damage: {
        plot: damage && systemDamage && damagePlot(damage, systemDamage, toDrop),
        method: method(damage, systemDamage),
      },
      fate: { compared, rows: fateRows(fate, systemDamage, toDrop), method: method(fate, systemDamage) },
      secrets: holdsSecrets(input),
      reveal: this.#reveal,
    };
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#current?.calculation.stop();
  }
}

let shown: OddsWindow | undefined;

async function show(change: (input: OddsInput) => OddsInput): Promise<void> {
  await showWindow("odds", (id) => (shown = new OddsWindow({ id })));
  await shown?.setInput(change);
}

/** Opens on an actor, or else on the selected and the targeted token. */
export const open = (actor?: Actor.Implementation): Promise<void> => show((input) => fromTokens(input, actor));

export const openWith = (input: OddsInput): Promise<void> => show(() => input);

// The odds window: how deadly one attack is under the settings and charts in play.
import { notify, t } from "../../foundry/text.js";
import type { ChartSet } from "../../rules/charts/types.js";
import type { Spread } from "../../rules/odds/measure.js";
import { Refusal } from "../../rules/refusal.js";
import { LiveForm } from "../form.js";
import { type ChangeHandlers, HouseWindow, parts, showWindow, type WindowOptions } from "../window.js";
import { Reckoning } from "./calculation.js";
import { oddsGroups } from "./fields.js";
import { fromTokens, pickedTokens } from "./from-tokens.js";
import { fateRows, methodText, resultRows } from "./numbers.js";
import { damagePlot } from "./plot.js";
import { postOdds } from "./post.js";
import { duelOf, firstQuestion, holdsSecrets, type Question, takesRep } from "./question.js";

/** How a section's figures were found. Ours and the system's are told apart where they differ. */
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
        return this.ask(() => firstQuestion());
      },
      post() {
        return this.#post();
      },
    },
  };
  static override PARTS = parts("odds", "fields", "odds-bars", "odds-plot");

  #asked = firstQuestion();
  #reveal = false;
  #current: { key: string; charts: ChartSet; reckoning: Reckoning } | null = null;
  protected override readonly liveForm = new LiveForm<Question>(
    () => oddsGroups(this.#asked),
    (asked) => (this.#asked = asked),
  );

  protected override readonly changeHandlers: ChangeHandlers = { reveal: ({ checked }) => (this.#reveal = checked) };

  /** Replaces the whole question. */
  async ask(change: (asked: Question) => Question): Promise<void> {
    this.#asked = change(this.#asked);
    this.#reveal = false;
    this.liveForm.forget();
    if (this.rendered) await this.reset();
  }

  async #takeTokens(): Promise<void> {
    const { attacker, target } = pickedTokens();
    if (!attacker && !target) throw new Refusal("odds.pickTokens");
    await this.ask(fromTokens);
    if (target && !target.actor?.isOwner) notify("info", t("odds.notYours"));
  }

  async #post(): Promise<void> {
    const fault = await this.liveForm.fault();
    if (fault) return notify("warn", fault);
    const { done, fault: failed, odds } = this.#reckoning();
    if (!done || failed) throw new Refusal("odds.notReady");
    await postOdds(this.#asked, odds, this.#reveal);
  }

  /** The work on the question as it now stands, begun afresh if that, a setting or a chart has changed. */
  #reckoning(): Reckoning {
    const duel = duelOf(this.#asked);
    const { charts, ...rest } = duel;
    const key = JSON.stringify(rest);
    if (this.#current?.key !== key || this.#current.charts !== charts) {
      this.#current?.reckoning.stop();
      this.#current = { key, charts, reckoning: new Reckoning(duel, this.refresh) };
    }
    return this.#current.reckoning;
  }

  protected override view(): object {
    const asked = this.#asked;
    const { odds, done, fault } = this.#reckoning();
    const { result, systemResult, damage, systemDamage, fate } = odds;
    const toDrop = asked.hp + asked.tempHp;
    const compared = !takesRep(asked);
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
      secrets: holdsSecrets(asked),
      reveal: this.#reveal,
    };
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#current?.reckoning.stop();
  }
}

let shown: OddsWindow | undefined;

/** Opens on an actor, or else on the selected and the targeted token. */
export async function open(actor?: Actor.Implementation): Promise<void> {
  await showWindow("odds", (id) => (shown = new OddsWindow({ id })));
  await shown?.ask((asked) => fromTokens(asked, actor));
}

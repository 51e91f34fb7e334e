// Calculates the odds in short slices, so that the page stays responsive.
import { messageOf } from "../../foundry/text.js";
import type { Duel } from "../../rules/odds/duel.js";
import { noOdds, workOutOdds } from "../../rules/odds/odds.js";

/** Less than one frame. */
const SLICE_MS = 10;

/** The odds of one duel, filled in as they are found. */
export class OddsCalculation {
  readonly odds = noOdds();
  done = false;
  /** Why the work stopped short, if it did. */
  fault: string | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `onProgress` is called whenever there is more to show. */
  constructor(duel: Duel, onProgress: () => void) {
    const work = workOutOdds(duel, this.odds);
    const found = (): number => Object.values(this.odds).filter(Boolean).length;
    const slice = (): void => {
      const [before, until] = [found(), performance.now() + SLICE_MS];
      try {
        do this.done = work.next().done ?? false;
        while (!this.done && performance.now() < until);
      } catch (error) {
        [this.done, this.fault] = [true, messageOf(error)];
      }
      if (!this.done) this.#timer = setTimeout(slice);
      if (this.done || found() > before) onProgress();
    };
    this.#timer = setTimeout(slice);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }
}

// Calculates the odds in short slices, so that the page stays responsive.
import { messageOf } from "../../foundry/text.js";
import type { Duel } from "../../rules/odds/duel.js";
import type { Work } from "../../rules/odds/measure.js";
import { noOdds, workOutOdds } from "../../rules/odds/odds.js";

/** Less than one frame. */
const SLICE_MS = 10;

/** Work that runs in slices, of which even the first waits until the caller has returned. */
export class Calculation<Result> {
  done = false;
  /** Null until it is done, and after a fault. */
  result: Result | null = null;
  /** Why the work stopped short, if it did. */
  fault: string | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #end: (done: boolean) => void = () => undefined;
  /** Gives true once it is done, or false if it is stopped first. */
  readonly ended = new Promise<boolean>((resolve) => (this.#end = resolve));

  /** `onProgress` is called at the end, and whenever `found` has risen. */
  constructor(work: Work<Result>, onProgress: () => void, found = (): number => 0) {
    const slice = (): void => {
      const [before, until] = [found(), performance.now() + SLICE_MS];
      try {
        let step = work.next();
        while (!step.done && performance.now() < until) step = work.next();
        if (step.done) [this.done, this.result] = [true, step.value];
      } catch (error) {
        [this.done, this.fault] = [true, messageOf(error)];
      }
      if (this.done) this.#end(true);
      else this.#timer = setTimeout(slice);
      if (this.done || found() > before) onProgress();
    };
    this.#timer = setTimeout(slice);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#end(false);
  }
}

/** The odds of one duel, filled in as they are found. */
export class OddsCalculation extends Calculation<unknown> {
  readonly odds;

  constructor(duel: Duel, onProgress: () => void) {
    const odds = noOdds();
    super(workOutOdds(duel, odds), onProgress, () => Object.values(odds).filter(Boolean).length);
    this.odds = odds;
  }
}

// How long a window waits before it looks at the world again, so that a costly view cannot slow a long run of changes.

/** A view that takes no more milliseconds than this never waits. */
const CHEAP = 4;
/** The milliseconds of rest that each further one of work costs. It allows for the drawing that follows a view. */
const REST_PER_WORK = 20;
/** The rest that a quiet window has saved up, so that the few writes of one action are shown at once. */
const SAVED_REST = 3000;
/** No window lags further behind the world than this. */
const LONGEST_REST = 1000;

/** All times are in milliseconds. */
export class RefreshPace {
  #restedAt = -Infinity;

  /** Notes that a view was worked out from `start` to `end`. */
  worked(start: number, end: number): void {
    const rest = Math.max(0, end - start - CHEAP) * REST_PER_WORK;
    this.#restedAt = Math.min(Math.max(this.#restedAt, end - SAVED_REST) + rest, end + LONGEST_REST);
  }

  waitAt(now: number): number {
    return Math.max(0, this.#restedAt - now);
  }
}

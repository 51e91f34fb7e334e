// The ledger's own model of a wound, and of how it recovers. All its times are in rounds.
const SPRAY = 2;
export const HOUR = 600;
export const DAY = 24 * HOUR;
const KNITS = 21 * DAY;

export const flowOf = ({ state, stuck, bleed, spray }) =>
  state === "open" ? (stuck ? 0 : bleed) + (spray ? SPRAY : 0) : 0;
export const stopsWithTreatment = ({ unit, certain }) => unit === "rounds" && !certain;
export const stopsWithSurgery = ({ unit, certain }) => unit !== "rounds" && !certain;
export const needsClosing = ({ state, bleed, spray, clocks }) =>
  (state !== "closed" && (bleed > 0 || spray)) || clocks.some(stopsWithTreatment);

const isBroken = ({ brokenLimb, brokenFingers }) => brokenLimb || brokenFingers.length > 0;

/** Clocks of hours and days wait for the outcome of surgery. */
export const runningClocks = ({ clocks, surgery }) => clocks.filter((clock) => !surgery || !stopsWithSurgery(clock));

export function close(wound, bySurgery = false) {
  wound.state = "closed";
  wound.clocks = wound.clocks.filter((clock) => !stopsWithTreatment(clock) && !(bySurgery && stopsWithSurgery(clock)));
}

/** At full hit points a wound heals, unless it still needs care or is there to stay. A break is left to knit. */
export function mend(body) {
  if (body.hp < body.max || body.down) return;
  const lasts = (wound) => wound.permanent && (wound.slow || isBroken(wound));
  const needsCare = (wound) => needsClosing(wound) || wound.stuck || wound.clocks.length || wound.internal;
  const healing = body.wounds.filter((wound) => !needsCare(wound) && !lasts(wound));
  for (const wound of healing) wound.slow = 0;
  body.remove((harm) => healing.includes(harm) && !isBroken(harm));
}

export const recoveryTimes = ({ surgery, nextTry, knits }) => [surgery?.ends, nextTry, knits].flatMap((at) => at ?? []);

/** Ends the surgery that is over, and knits the breaks that are old enough. */
export function recover(body, isDue) {
  for (const wound of body.wounds) {
    const [operated, knit] = [isDue(wound.surgery?.ends) && wound.surgery.succeeds, isDue(wound.knits)];
    if (isDue(wound.surgery?.ends)) delete wound.surgery;
    if (operated || isDue(wound.nextTry)) delete wound.nextTry;
    if (operated) close(Object.assign(wound, { internal: false }), true);
    if (knit) Object.assign(wound, { brokenLimb: false, brokenFingers: [] });
    if (operated || knit) mend(body);
    const knitting = isBroken(wound) && !wound.permanent && !wound.stuck && !needsClosing(wound);
    wound.knits = knitting ? (wound.knits ?? body.age + KNITS) : undefined;
  }
}

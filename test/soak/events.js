// What each event of a story does to a body. An event that a correction has made pointless does nothing.
import { deriveId } from "./evidence.js";
import { ROUND_SECONDS } from "./world.js";
import { close, DAY, flowOf, HOUR, mend, needsClosing, stopsWithSurgery, stopsWithTreatment } from "./wound.js";

const DC = { stopGap: 12, pull: 12, wake: 15, surgery: 20 };

const pointsIn = (damage) => damage.reduce((total, { points }) => total + points, 0);
const endsByWaking = ({ reason }) => reason === "knockout" || reason === "faint";

function addHarm(body, harm) {
  const roundsOf = (seconds) => body.age + seconds / ROUND_SECONDS;
  // In combat, rounds count from the end of this one, and lost breath from the next turn.
  for (const clock of harm.clocks ?? []) clock.at = roundsOf(clock.at) + Number(body.fights && clock.unit === "rounds");
  if (harm.kind === "winded") harm.until = roundsOf(harm.until) + Number(body.bled);
  body.harms.push(harm);
}

export function damageOf({ damage, share, halved, withheld }, max) {
  const lost = Math.max(Math.floor((max * share) / 100), share / 10);
  return withheld ? 0 : pointsIn(damage) + (halved ? Math.floor(lost / 2) : lost);
}

export const consequencesOf = ({ consequences, withheld }) => (withheld ? [] : consequences.target);

/** The treatments with a roll that a body can have now, as `{ treatment, harm, dc }`. */
export function treatmentsOf(body) {
  const all = body.wounds.flatMap((wound) => {
    const { id: harm, stuck, dc, internal, clocks, nextTry } = wound;
    const offer = (treatment, needed, at) => (needed ? [{ treatment, harm, dc: at }] : []);
    return [
      ...offer("treat", stuck ? flowOf(wound) : needsClosing(wound), stuck ? DC.stopGap : dc),
      ...offer("surgery", !stuck && !nextTry && (internal || clocks.some(stopsWithSurgery)), Math.max(DC.surgery, dc)),
      ...offer("pull", stuck, DC.pull),
    ];
  });
  if (body.causes.some(endsByWaking)) all.push({ treatment: "wake", harm: null, dc: DC.wake });
  return all.filter(({ treatment }) => !body.down || treatment === "pull");
}

export const offerFor = (body, { treatment, harm }) =>
  treatmentsOf(body).find((offer) => offer.treatment === treatment && offer.harm === harm);

export const EVENTS = {
  hit(body, { card: { id: hit, outcome } }) {
    body.strike(damageOf(outcome, body.max), outcome.result === "critical" || outcome.systemCritical);
    for (const { kind, key, harm, condition, seconds, wound } of consequencesOf(outcome)) {
      const until = seconds ? body.age + seconds / ROUND_SECONDS : undefined;
      const torn = body.wounds.find(({ id, state }) => id === wound && state === "stopGap");
      if (kind === "harm") addHarm(body, { ...structuredClone(harm), id: deriveId(hit, key) });
      else if (kind === "fatal") body.blows++;
      else if (torn) torn.state = "open";
      else if (condition === "prone") body.prone = true;
      else if (condition) body.causes.push({ condition, reason: seconds ? "knockout" : "chart", until });
    }
  },

  waited() {},

  treat(body, attempt) {
    const { treatment, harm, total, hours } = attempt;
    const offer = offerFor(body, attempt);
    if (!offer) return;
    const wound = body.wounds.find(({ id }) => id === harm);
    if (treatment === "surgery") {
      // Its roll also counts against the bleeding.
      if (needsClosing(wound) && total >= wound.dc) close(wound);
      else if (needsClosing(wound) && total >= DC.stopGap && wound.state === "open") wound.state = "stopGap";
      wound.surgery = { ends: body.age + hours * HOUR, succeeds: total >= offer.dc };
      wound.nextTry = body.age + DAY;
    } else if (treatment === "treat" && (wound.stuck || total < offer.dc)) {
      if (total >= DC.stopGap && wound.state === "open") wound.state = "stopGap";
    } else if (total < offer.dc) return;
    else if (treatment === "wake") body.end(endsByWaking);
    else if (treatment === "pull") {
      if (!body.down) body.hurt(pointsIn(wound.stuck.damage));
      Object.assign(wound, { stuck: null, pinned: false });
    } else close(wound);
    if (total >= offer.dc && treatment === "treat") mend(body);
  },

  /** The system's healing wakes, and closes the worst wound that it is enough for. */
  cure(body, { points }) {
    body.hp = Math.min(body.max, body.hp + points);
    body.end(endsByWaking);
    const urgency = (wound) => flowOf(wound) * 2 + Number(wound.clocks.some(stopsWithTreatment));
    const [worst] = body.wounds
      .filter((wound) => needsClosing(wound) && !wound.stuck && points >= wound.dc - 10)
      .sort((a, b) => urgency(b) - urgency(a) || (a.id < b.id ? -1 : 1));
    if (worst) close(worst);
    mend(body);
  },

  /** The GM heals one harm, or all. */
  heal(body, { harm }) {
    body.remove(({ id }) => !harm || id === harm);
    if (harm) return;
    body.blood = body.under = 0;
    if (body.is("dying")) body.failedDeathSaves = 0;
    body.end((cause) => cause.condition === "dying" || endsByWaking(cause));
  },

  /** The GM takes a condition off by hand. */
  clear(body, { condition }) {
    if (condition === "prone") return void (body.prone = false);
    if (body.causes.some((cause) => cause.condition === "dead" && cause.reason !== "defeated")) {
      for (const wound of body.wounds) wound.clocks = [];
      body.under = 0;
    }
    body.end((cause) => cause.condition === "dead");
  },

  decide(body, { answer }) {
    if (answer === "run" || answer === "treated") {
      for (const wound of body.held && answer === "treated" ? body.wounds : []) {
        close(Object.assign(wound, { stuck: null, pinned: false }), true);
      }
      return body.release();
    }
    const dying = body.is("dying");
    if (!dying && (!body.blows || body.is("dead"))) return;
    if (!dying) body.blows--;
    body.end(({ condition }) => condition === "dying");
    if (answer === "kill") body.causes.push({ condition: "dead", reason: "decided" });
    else if (dying) {
      for (const wound of body.wounds) wound.clocks = wound.clocks.filter(({ at }) => at > body.age);
      body.under = body.failedDeathSaves = 0;
    }
  },

  run(body, { points }) {
    if (body.atRisk && body.wounds.some(({ internal }) => internal)) body.hurt(points);
  },

  time(body, { rounds, turnBegun }) {
    body.pass(rounds);
    body.turnBegun = turnBegun;
  },

  /** The clock goes back and comes forward again. Meanwhile a held jump is shorter, and may have no reason left. */
  rewind(body, { rounds }) {
    // A combat's own round is not counted again, and so is not taken off either.
    const withdrawn = body.fights && rounds === 1 ? 0 : Math.min(body.held, rounds);
    body.held -= withdrawn;
    body.settle();
    body.pass(withdrawn);
  },
};

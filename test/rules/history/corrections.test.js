// After any correction, a patient is as if the corrected result had stood from the start.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { undoneEvent } from "../../../src/rules/history/event.js";
import { PAST_EVENTS, RECENT_EVENTS } from "../../../src/rules/history/fold.js";
import { landHit, planHit } from "../../../src/rules/history/hit-plan.js";
import { totalOf } from "../../../src/rules/hits/attack.js";
import { CURES } from "../../../src/rules/wounds/care/records.js";
import { waitingBlow } from "../../../src/rules/wounds/decisions.js";
import { treatmentsFor } from "../../../src/rules/wounds/treatments.js";
import { CHARTS } from "../critical/expected.js";
import { Blow, critical, part, Victim, wound } from "../support.js";

let hits = 0;
const hit = (victim, points) => new Blow({ id: `hit${hits++}`, victim, shot: { parts: [part(0, 0, points)] } });
const halve = (blow) => blow.amend({ kind: "halve", halved: true });
const more = (blow, points) => blow.amend({ kind: "extra", formula: String(points), type: "" });
const changeAc = (blow, value) => blow.amend({ kind: "value", key: "ac", value });
/** It deals 9 and bleeds 2 a round. */
const bleeder = (victim) => critical("bullet", "leftShoulder", "followThrough", { id: `hit${hits++}`, victim });

/** Damage or, below 0, healing from the game system, which reports the whole amount. */
function reported(victim, points) {
  const { hp, deadAt } = victim.vitals;
  const temp = Math.max(0, Math.min(hp.temp, points));
  hp.temp -= temp;
  hp.value = Math.min(hp.max, Math.max(deadAt === null ? 0 : -Infinity, hp.value - points + temp));
  victim.reports.push({ number: victim.reports.length + 1, report: { points } });
  if (points < 0) victim.care.healed++;
  return victim.record();
}

/** Strikes out the events that a change told of, as the Undo beside its notice does. */
function undo(victim, [first, last]) {
  const history = victim.open();
  const strike = (event) => (event.stamp >= first && event.stamp <= last ? undoneEvent(event) : event);
  history.correct({ events: (events) => events.map(strike) });
  return victim.keep(history);
}

describe("hit points", () => {
  test.each([
    ["undone", (blow) => blow.undo()],
    ["halved", halve],
  ])("stay at 0 when the lesser of two blows is %s", (_, correct) => {
    const victim = new Victim({ hp: 10, max: 10, npc: true });
    const [first] = [hit(victim, 9), hit(victim, 30)];
    expect(correct(first).victim).toMatchObject({ hp: 0, conditions: ["dead"] });
  });

  test("do not gain from a hit that was healed", () => {
    const victim = new Victim();
    const first = hit(victim, 9);
    hit(victim.gain(9, "healed"), 9);
    expect(first.undo().victim.hp).toBe(91);
  });

  test("count the whole of a reported healing or blow that was clamped", () => {
    const [healed, burnt] = [new Victim(), new Victim({ hp: 10 })];
    const [scratch, cut] = [hit(healed, 9), hit(burnt, 9)];
    reported(healed, -15);
    reported(burnt, 6);
    expect([more(scratch, 11).victim.hp, cut.undo().victim.hp]).toEqual([95, 4]);
  });

  test("stay at the maximum or at 0 after an unreported change that ended there", () => {
    const [healed, burnt] = [new Victim(), new Victim({ hp: 10 })];
    const [scratch, cut] = [hit(healed, 9), hit(burnt, 9)];
    healed.gain(9);
    burnt.gain(-1);
    expect([more(scratch, 11).victim.hp, cut.undo().victim.hp]).toEqual([100, 0]);
  });

  test("lose nothing to a save that an undone hit had asked for", () => {
    const victim = new Victim({ hp: 34, max: 34, deadAt: -10 });
    const blow = hit(victim, 16);
    victim.reports.push({ number: 1, report: { atMost: -1, cause: { hit: blow.hit.id, above: 12 } } });
    victim.vitals.hp.value = -1;
    victim.conditions.push("unconscious");
    victim.record();
    expect(halve(blow).victim).toMatchObject({ hp: 26, conditions: [] });
    expect(blow.amend({ kind: "halve", halved: false }).victim).toMatchObject({ hp: -1, conditions: ["unconscious"] });
  });

  test("that are temporary run out without straining a stop-gap, and no undo brings them back", () => {
    const victim = new Victim({ temp: 10, harms: [wound({ state: "stopGap", bleed: 2 })] });
    const blow = hit(victim, 4);
    victim.vitals.hp.temp = 0;
    expect(victim.record().strain).toBeNull();
    expect(blow.undo().victim.vitals.hp).toMatchObject({ value: 100, temp: 0 });
  });
});

describe("a corrected hit meets the body as it was", () => {
  const resisting = (each) => (damage) =>
    totalOf(damage.map((one) => ({ points: one.direct ? one.points : each(one) })));
  const raging = resisting(({ points, type }) => (type === "fire" ? points : Math.floor(points / 2)));

  test.each([
    ["a rage that has ended", raging, totalOf, [94, 97, 89]],
    ["a rage that has begun", totalOf, raging, [87, 94, 77]],
    ["a damage reduction that has run out", resisting(({ points }) => Math.max(0, points - 5)), totalOf, [92, 99, 82]],
  ])("with %s", (_, then, now, expected) => {
    const victim = Object.assign(new Victim(), { resist: then });
    const blow = hit(victim, 13);
    victim.resist = now;
    const redone = changeAc(changeAc(blow, 62), 12).victim.hp;
    const halved = halve(blow).victim.hp;
    expect([redone, halved, more(blow.amend({ kind: "halve", halved: false }), 10).victim.hp]).toEqual(expected);
  });

  test("with each type of damage resisted by itself", () => {
    const victim = Object.assign(new Victim(), { resist: raging });
    const blow = new Blow({ victim, shot: { parts: [part(0, 0, 12), part(0, 0, 8, "fire")] } });
    victim.resist = totalOf;
    expect([victim.hp, halve(blow).victim.hp]).toEqual([100 - 6 - 8, 100 - 3 - 4]);
  });

  test("with the maximum of which it took a share", () => {
    const blow = critical("bullet", "leftShoulder", "percentMajor");
    const { victim } = blow;
    const left = victim.hp;
    victim.vitals.hp.max = 200;
    expect([blow.outcome.share > 0, blow.undo().undo(false).victim.hp]).toEqual([true, left]);
  });

  test.each([45, 30])("and its undo stops at a maximum that has since fallen to %i", (max) => {
    const blow = hit(new Victim({ hp: 50, max: 50 }), 9);
    Object.assign(blow.victim.vitals.hp, { max, value: Math.min(41, max) });
    blow.victim.record();
    expect(blow.undo().victim.hp).toBe(max);
  });

  test("and one who was made stable is so again, unless the corrected hit leaves it standing", () => {
    const blow = hit(new Victim({ hp: 6, deadAt: -10 }), 9);
    const { victim } = blow;
    victim.vitals.hp.stable = true;
    victim.record();
    expect(blow.undo().victim.vitals.hp).toEqual({ value: 6, temp: 0, max: 100 });
    expect(blow.undo(false).victim.vitals.hp).toMatchObject({ value: -3, stable: true });
    expect(hit(victim, 1).victim.vitals.hp).toEqual({ value: -4, temp: 0, max: 100 });
  });
});

describe("wounds and time", () => {
  test("time that was taken back before anything was stored does not count", () => {
    const fingers = [{ finger: "ring", fit: true }];
    const victim = new Victim({
      harms: [{ kind: "fingers", id: "x", hit: null, side: "left", fingers, at: 0, iced: false, dc: 20 }],
    });
    victim.steps = [5 * 3600, 3600].map((world, index) => ({
      stamp: victim.stamp + 10 + index,
      clock: { ...victim.now, world },
    }));
    expect(victim.wait(3600).ledger.age).toBe(3600);
  });

  test("the prone of a knockout that is older than the history goes with it", () => {
    const blow = critical("bullet", "head", "followThrough").roll(false);
    blow.victim.change((draft) => draft.conditions.push("prone"));
    expect(blow.undo().victim.conditions).toEqual([]);
  });

  test("the end of a melee also returns Rep whose loss was undone at the time", () => {
    const harm = { kind: "repLost", id: "", hit: null, points: 1, opponent: "Orc" };
    const round = { kind: "hit", hit: "first", card: "card", points: 0, consequences: [], moved: null };
    const [ended, other] = [["Orc"], ["Troll"]].map((opponents) => {
      const victim = new Victim().record(round).record({ kind: "endMelee", harms: [], opponents });
      const history = victim.open();
      const redo = (event) =>
        event.kind === "hit" ? { ...event, consequences: [{ kind: "harm", key: "refight", harm }] } : event;
      history.correct({ events: (events) => events.map(redo) });
      return history.draft.harms.length;
    });
    expect([ended, other]).toEqual([0, 1]);
  });

  test("an undo after a change of row gives back all that was bled", () => {
    const victim = new Victim({ hp: 38, max: 38 });
    const blow = bleeder(victim);
    victim.wait(6).wait(6);
    expect(blow.amend({ kind: "row", id: "nearFatal" }).undo().victim.hp).toBe(38);
  });

  test("a hit that misses and then hits again keeps its clock and its bleeding", () => {
    const victim = new Victim({ round: 1 });
    const blow = critical("slashing", "neck", "followThrough", { victim, shot: { natural: 19 } }).rollAll(false);
    const state = () =>
      structuredClone([victim.hp, victim.ledger.blood, victim.wound.clocks[0].at - victim.ledger.age]);
    victim.round(2).round(3);
    const before = state();
    expect(changeAc(blow, 62).victim).toMatchObject({ hp: 100, harms: [] });
    changeAc(blow, 12);
    expect(state()).toEqual(before);
  });

  test("a treatment outlasts an undo and a redo, and so does a suspension", () => {
    const blow = bleeder(new Victim());
    blow.victim.treat("treat", 20);
    expect(blow.undo().undo(false).victim.wound.state).toBe("closed");
    Object.assign(blow.victim, { suspended: blow.victim.harms, harms: [] }).record();
    expect(blow.undo().victim.suspended).toEqual([]);
    expect(blow.undo(false).victim).toMatchObject({ harms: [], suspended: [{ state: "closed" }] });
  });

  test("the prone that came with a knockout goes with it", () => {
    const blow = critical("bullet", "head", "followThrough").roll(false);
    expect(blow.victim.conditions).toEqual(["unconscious"]);
    blow.victim.conditions.push("prone");
    expect(blow.undo().victim.conditions).toEqual([]);
  });

  test("undoing the time in which a clock ran out spares the patient", () => {
    const victim = new Victim({ harms: [wound({ clocks: [{ unit: "rounds", certain: false, at: 6 }] })] });
    const { span, conditions } = victim.wait(6);
    expect([conditions, undo(victim.wait(60), span).conditions]).toEqual([["dead"], []]);
  });

  test("a confirmed death that is undone waits again", () => {
    const clocks = [{ unit: "rounds", certain: false, at: 6 }];
    const victim = new Victim({ playerOwned: true, harms: [wound({ clocks })] }).wait(6);
    const { span, conditions } = victim.record({ kind: "decide", decision: "kill" });
    expect([conditions, undo(victim, span).conditions, victim.ask]).toEqual([["dead"], [], "death"]);
  });

  test("a killing blow that waits is on the patient, and can be answered without its card", () => {
    const victim = new Victim({ playerOwned: true });
    const blow = critical("bullet", "head", "followThrough", { victim, target: { playerOwned: true } }).rollAll(false);
    expect([waitingBlow(victim), waitingBlow(blow.undo().victim)]).toEqual(["hit", undefined]);
    expect(blow.undo(false).victim.record({ kind: "decide", decision: "kill" }).conditions).toContain("dead");
  });
});

describe("a held patient", () => {
  test("does not bleed in combat, and is owed those rounds too", () => {
    const victim = new Victim({ round: 1, harms: [wound({ bleed: 2 })] }).wait(3600);
    expect(victim.round(2, true).round(3, true)).toMatchObject({ hp: 100, ledger: { held: 3612 } });
  });

  test("who is let go by a healing can have that time undone, and keeps the healing", () => {
    const victim = new Victim({
      hp: 5,
      con: null,
      options: { healingClosesWound: false },
      harms: [wound({ bleed: 2 })],
    }).wait(30);
    const { span, hp } = reported(victim, -50);
    expect([hp, undo(victim, span).hp, victim.ledger.held]).toEqual([45, 55, 0]);
  });

  test("is let go when the wound is closed, and the time then spoils the fingers", () => {
    const fingers = [{ finger: "ring", fit: true }];
    const lost = { kind: "fingers", id: "x", hit: null, side: "left", fingers, at: 0, iced: false, dc: 20 };
    const victim = new Victim({ hp: 90, harms: [wound({ bleed: 2 }), lost] }).wait(25 * 3600);
    victim.treat("treat", 20, { harm: "wound" });
    expect([victim.ledger.held, treatmentsFor(victim)]).toEqual([0, []]);
  });
});

test("a history is bounded, and a hit beyond it is corrected at its start", () => {
  const victim = new Victim({ hp: 500, max: 500 });
  const first = hit(victim, 9);
  for (let count = 0; count < 2 * PAST_EVENTS; count++) hit(victim, 1);
  const last = hit(victim, 1000);
  const { past, recent } = victim.stored;
  expect(past.events.length + recent.events.length).toBeLessThanOrEqual(PAST_EVENTS + RECENT_EVENTS);
  expect([first.undo().victim.hp, last.undo().victim.hp]).toEqual([0, 500 - 2 * PAST_EVENTS]);
});

const between = (min, max) => fc.integer({ min, max });
const tagged = (kind, fields = {}) => fc.record({ kind: fc.constant(kind), ...fields });

const victims = fc
  .record({
    hp: between(20, 120),
    max: fc.constant(120),
    temp: fc.constantFrom(0, 7),
    con: fc.constantFrom(null, 3, 14),
    deadAt: fc.constantFrom(null, -10),
    npc: fc.boolean(),
    atZero: fc.constantFrom(null, "deathSaves"),
    playerOwned: fc.boolean(),
  })
  .map((vitals) => (vitals.deadAt === null ? vitals : { ...vitals, atZero: null }));
const blows = tagged("hit", {
  chart: fc.constantFrom(...CHARTS),
  critical: fc.constantFrom(true, true, false),
  total: fc.constantFrom(5, 15, 19),
  seed: between(1, 2 ** 31 - 2),
});
const steps = fc.oneof(
  { weight: 3, arbitrary: blows },
  tagged("system", { points: between(-60, 30) }),
  tagged("wait", { seconds: fc.constantFrom(6, 6, 60, 7200, 11_000, 2_000_000, -12) }),
  { weight: 2, arbitrary: tagged("round", { turnStarted: fc.boolean(), ends: fc.constantFrom(false, false, true) }) },
  tagged("treat", { which: fc.nat(), total: between(8, 24) }),
  tagged("cure", { cure: fc.constantFrom(...CURES), item: fc.constant("Remedy") }),
  tagged("decide", { decision: fc.constantFrom("kill", "spare", "run", "run", "treated") }),
);
const corrections = fc.record({
  which: fc.nat(),
  amendment: fc.oneof(
    tagged("undo", { undone: fc.boolean() }),
    tagged("halve", { halved: fc.boolean() }),
    tagged("extra", { formula: fc.constant("4d6"), type: fc.constant("") }),
    tagged("value", { key: fc.constant("ac"), value: fc.constantFrom(2, 60) }),
    tagged("row", { id: fc.constant(null) }),
    tagged("save", { success: fc.boolean() }),
  ),
});

/** Plays a step that is no hit. A treatment keeps the wound that it was first given for. */
function pass(victim, step) {
  if (step.kind === "system") reported(victim, step.points);
  else if (step.kind === "wait") victim.wait(step.seconds);
  else if (step.kind === "decide" || step.kind === "cure") victim.record(step);
  else if (step.kind === "round") {
    victim.now.world += 6;
    victim.round(step.ends ? 0 : (victim.now.combat?.round ?? 0) + 1, step.turnStarted);
  } else {
    const offered = treatmentsFor(victim);
    const { kind, harm } = (step.given ??= offered[step.which % offered.length] ?? { kind: "wipe", harm: "none" });
    victim.record({ kind: "treat", treatment: kind, harm, total: step.total, ranks: null, die: 3, points: 4 });
  }
}

function strike(victim, { chart, critical, total, seed }, id) {
  const die = (faces) => 1 + ((seed = (seed * 48271) % (2 ** 31 - 1)) % faces);
  const dice = (count, faces) => Array.from({ length: count }, () => die(faces));
  const { playerOwned } = victim.vitals;
  const shot = { natural: 19, critical, total: critical && chart === "bullet" ? 25 : total };
  return new Blow({ id, victim, chart, dice, shot, target: { playerOwned } });
}

function correct(blow, amendment) {
  if (amendment.kind === "save") return blow.rollAll(amendment.success);
  return amendment.kind === "row" && blow.outcome.result !== "critical" ? blow : blow.amend(amendment);
}

/** Lands a blow as it finally stands, for the first time. */
function landFinal(victim, { card, hit, outcome }) {
  const history = victim.open();
  const where = { actor: hit.target.actor, history, origin: { card: "card", time: null } };
  victim.keep(landHit(history, planHit({ card, hit, outcome }, where, undefined, totalOf)).history);
}

test("random corrections to a random fight leave what the corrected fight would have left", () => {
  const seen = new Set();
  const stateOf = ({ vitals, harms, conditions, ledger }) => ({
    vitals,
    harms,
    conditions: conditions.toSorted(),
    ledger,
  });
  const fights = fc.array(steps, { minLength: 6, maxLength: 22, size: "max" });
  const property = fc.property(victims, fights, fc.array(corrections, { minLength: 2 }), (vitals, given, changes) => {
    const [corrected, fresh] = [0, 1].map(() => new Victim(structuredClone(vitals)));
    const fight = structuredClone(given);
    const played = fight.map((step, index) =>
      step.kind === "hit" ? strike(corrected, step, `hit${index}`) : pass(corrected, step),
    );
    const landed = played.filter(Boolean);
    for (const { which, amendment } of landed.length ? changes : []) correct(landed[which % landed.length], amendment);
    for (const [index, step] of fight.entries()) {
      if (played[index]) landFinal(fresh, played[index]);
      else pass(fresh, step);
      for (const { reason } of fresh.ledger.causes) seen.add(reason);
    }
    expect(stateOf(corrected)).toEqual(stateOf(fresh));
  });
  fc.assert(property, { seed: 11, numRuns: Number(process.env.RUNS ?? 150) });
  expect([...seen]).toEqual(expect.arrayContaining(["faint", "bledOut", "defeated", "chart"]));
});

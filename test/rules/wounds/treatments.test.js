import { describe, expect, test } from "vitest";
import { fingerStates, lostFingers } from "../../../src/rules/wounds/body.js";
import { bleedInside, walk } from "../../../src/rules/wounds/movement.js";
import { penaltyOf } from "../../../src/rules/wounds/penalty.js";
import { treatmentsFor } from "../../../src/rules/wounds/treatments.js";
import { Blow, critical, loaded, Victim, wound } from "../support.js";

const HOUR = 3600;
const clock = (unit, certain = false) => ({ unit, certain, at: 99 * HOUR });
const hurt = (fields, vitals) => new Victim({ hp: 50, harms: [wound({ bleed: 2, ...fields })], ...vitals });
const offered = (victim) => treatmentsFor(victim).map(({ kind, dc }) => (dc ? `${kind} ${dc}` : kind));
const kinds = ({ harms }) => harms.map(({ kind }) => kind);
const idOf = ({ harms }, kind) => ({ harm: harms.find((harm) => harm.kind === kind).id });

describe("Treat Injury", () => {
  test.each([
    [11, "open", 48, 1],
    [12, "stopGap", 50, 1],
    [14, "stopGap", 50, 1],
    [15, "closed", 50, 0],
  ])("%i against DC 15 leaves the wound %s", (total, state, hp, clocks) => {
    const victim = hurt({ clocks: [clock("rounds")] })
      .treat("treat", total)
      .wait(6);
    expect([victim.wound.state, victim.hp, victim.wound.clocks.length]).toEqual([state, hp, clocks]);
  });

  test("ends no clock of hours or days, and surgery no certain one", () => {
    const victim = hurt({ clocks: [clock("hours"), clock("days"), clock("rounds", true)] }).treat("treat", 30);
    expect(victim.wound.clocks).toHaveLength(3);
    expect(victim.operate("surgery", 19).wound.clocks).toHaveLength(3);
    expect(victim.wait(24 * HOUR).operate("surgery", 20).wound.clocks).toEqual([clock("rounds", true)]);
  });

  test("surgery is at DC 20 or the wound's, and cures internal bleeding", () => {
    expect(offered(hurt({ internal: true, dc: 22 }))).toEqual(["treat 22", "surgery 22"]);
    expect(hurt({ internal: true }).operate("surgery", 20).wound).toMatchObject({ internal: false, state: "closed" });
  });

  test("is not offered for the dead or for a closed wound", () => {
    expect([offered(hurt({}, { conditions: ["dead"] })), offered(hurt({ state: "closed" }))]).toEqual([[], []]);
    expect(() => hurt({ state: "closed" }).treat("treat", 20)).toThrow("noSuchTreatment");
  });
});

describe("a stop-gap", () => {
  const patched = () => hurt({ state: "stopGap" });
  const move = (victim, feet, round = "1", stamp = 0) =>
    victim.change((draft) => {
      const points = walk(draft, { feet, round, drag: `drag ${stamp}`, stamp }, loaded());
      if (points) bleedInside(draft, points);
    });

  test("outside combat is tested by short steps within a round of real time, and by each run", () => {
    const strains = (victim, ...moves) => moves.map(([feet, stamp]) => !!move(victim, feet, "", stamp).strain);
    const squares = (apart) => [1, 2, 3, 4, 5].map((square) => [5, square * apart]);
    expect(strains(patched(), ...squares(400))).toEqual([false, false, false, true, false]);
    expect(strains(patched(), ...squares(2500))).not.toContain(true);
    expect(strains(patched(), [25, 0], [25, 500])).toEqual([true, true]);
  });

  test("is tested once a round, beyond half speed", () => {
    const victim = patched();
    expect([[15], [5], [5], [15, "2"], [1, "2"]].map((step) => move(victim, ...step).strain)).toEqual([
      null,
      "moved",
      null,
      null,
      "moved",
    ]);
  });

  test("is tested by damage, a push or a fall, but not by bleeding", () => {
    const harmless = (row) =>
      critical("crushing", "neck", row, { shot: { parts: [], own: true }, victim: patched() }).victim.strain;
    expect([new Blow({ victim: patched() }).victim.strain, patched().gain(-1).strain]).toEqual(["hurt", "hurt"]);
    expect([harmless("double"), harmless("followThrough"), harmless("vital")]).toEqual(["shoved", "shoved", null]);
    const victim = new Victim({ harms: [wound({ state: "stopGap" }), wound({ id: "other", bleed: 1 })] });
    expect([victim.wait(6).strain, victim.record().strain]).toEqual([null, null]);
  });

  test("reopens on a failed Fortitude DC 12, and an overruling gives back what it bled since", () => {
    const victim = hurt().wait(6).treat("treat", 12);
    const blow = new Blow({ victim, shot: { kind: "strain", wounds: [victim.wound] } });
    expect(blow.open).toMatchObject([{ kind: "fort", dc: 12 }]);
    expect(blow.roll(false).victim.wait(12).hp).toBe(44);
    blow.amend({ kind: "overrule", key: "wound", success: true });
    expect(victim.wait(6)).toMatchObject({ hp: 48, wound: { state: "stopGap" }, ledger: { blood: 2 } });
  });

  test("internal bleeding costs 1d4 in a round with more than 5 feet of movement", () => {
    const victim = hurt({ internal: true, state: "closed" });
    expect([[5], [5], [20], [10, "2"]].map((step) => move(victim, ...step).hp)).toEqual([50, 47, 47, 44]);
  });
});

describe("a stuck weapon", () => {
  const stabbed = (row, fields) => critical("thrusting", "upperTorso", row, fields).rollAll(true).victim;
  const wielder = { healer: "Attacker" };

  test("holds back the wound's own bleed until Strength DC 12 pulls it out", () => {
    const victim = stabbed("vital");
    expect([offered(victim), victim.wound.stuck.damage[0].points]).toEqual([["pull 12"], 9]);
    expect([victim.treat("pull", 11, wielder).wait(6).hp, victim.treat("pull", 12, wielder).wait(6).hp]).toEqual([
      91, 89,
    ]);
  });

  test("lets a spray run, which can be stop-gapped but not closed", () => {
    const victim = stabbed("double").wait(6);
    expect([victim.hp, victim.gain(0, "healed").wound.state, victim.treat("treat", 30).wound.state]).toEqual([
      80,
      "open",
      "stopGap",
    ]);
    expect(victim.gain(99, "rested").wound.state).toBe("stopGap");
  });

  test("is its wielder's to pull, from the next round; a missile is anyone's", () => {
    const victim = stabbed("vital", { victim: new Victim({ round: 1 }) });
    expect(() => victim.treat("pull", 20, wielder)).toThrow("pullNextRound");
    expect(() => victim.round(2).treat("pull", 20)).toThrow("notWielder");
    expect(victim.treat("pull", 20, wielder).wound.stuck).toBeNull();
    expect(stabbed("vital", { weapon: { missile: true } }).treat("pull", 20).wound.stuck).toBeNull();
  });
});

describe("fingers", () => {
  /** Severs the thumb and the index finger, and rolls these saves for them. */
  const cut = (...saves) => {
    const blow = critical("slashing", "leftForearm", "percentMinor", { dice: { d6: [1, 2], face: 1 } }).roll(
      false,
      false,
      ...saves,
    );
    blow.victim.treat("treat", 30, idOf(blow.victim, "wound"));
    return blow;
  };
  const canReattach = (victim) => offered(victim).includes("reattach 20");

  test("surgery reattaches those that made their save", () => {
    const { victim } = cut(true, false);
    const lost = (total) => lostFingers(victim.operate("reattach", total, idOf(victim, "fingers")).harms, "left");
    expect([lost(19), lost(20), offered(victim)]).toEqual([["thumb", "index"], ["index"], []]);
  });

  test("keep for 12 hours, or for 24 if iced in time", () => {
    const [warm, iced] = [cut(true, true).victim, cut(true, true).victim];
    expect([canReattach(warm.wait(12 * HOUR - 1)), offered(warm.wait(1))]).toEqual([true, []]);
    iced.wait(11 * HOUR).treat("ice", null, idOf(iced, "fingers"));
    expect([canReattach(iced.wait(13 * HOUR - 1)), canReattach(iced.wait(1))]).toEqual([true, false]);
  });

  test("one that is back on stays on when the other's save comes late", () => {
    const blow = cut(true);
    blow.victim.operate("reattach", 20, idOf(blow.victim, "fingers"));
    expect(lostFingers(blow.roll(false).victim.harms, "left")).toEqual(["index"]);
  });

  test("broken ones can be splinted, and knit in 21 days", () => {
    const { victim } = critical("crushing", "leftForearm", "vital", { dice: { face: 1 } }).rollAll(false);
    const thumb = () => fingerStates(victim.harms, "left").thumb;
    expect([
      thumb(),
      victim.treat("splint") && thumb(),
      victim.gain(99, "healed").wait(21 * 24 * HOUR) && thumb(),
    ]).toEqual(["broken", "splinted", "whole"]);
  });
});

describe("lasting harm", () => {
  const maimed = (row) => critical("slashing", "leftThigh", row, { dice: { d20: 10 } }).rollAll(false).victim;

  test.each([
    ["permanent", 10, false],
    ["permanent", 9, true],
    ["massive", 20, true],
  ])("after %s, a surgeon with %i ranks leaves a Flaw: %s", (row, ranks, flaw) => {
    const victim = maimed(row);
    expect(kinds(victim.treat("treat", 30, { ...idOf(victim, "wound"), ranks })).includes("flaw")).toBe(flaw);
  });

  test("the GM confirms a surgeon whose ranks nobody knows", () => {
    const victim = maimed("permanent");
    expect(() => victim.treat("specialist", null, idOf(victim, "flaw"))).toThrow("ranksUnknown");
    expect(kinds(victim.treat("specialist", null, { ...idOf(victim, "flaw"), byGm: true }))).toEqual(["wound"]);
  });

  test("a permanent limp outlasts healing, and the GM may lessen it once by 1d6×10%", () => {
    const victim = maimed("massive").gain(99, "healed");
    expect(victim.speed).toBe(20);
    expect(() => victim.treat("lessen", null, idOf(victim, "wound"))).toThrow("gmOnly");
    expect([victim.treat("lessen", null, { ...idOf(victim, "wound"), byGm: true }).speed, offered(victim)]).toEqual([
      23,
      [],
    ]);
  });

  test("the GM may restore a useless limb, but not a lost one", () => {
    const limb = (canSever) =>
      critical("slashing", "leftFoot", "devastating", { weapon: { canSever } }).victim.gain(99, "healed");
    expect([limb(true).speed, offered(limb(true)), limb(false).treat("restore", null, { byGm: true }).speed]).toEqual([
      15,
      [],
      30,
    ]);
  });

  test.each([
    [1, 16],
    [2, 17],
    [3, 17],
    [4, 18],
  ])("plastic surgery for %i Charisma is at Wealth DC %i", (charisma, dc) => {
    const victim = new Victim({ harms: [{ kind: "disfigured", id: "scar", hit: null, charisma }] });
    const lost = (total) => penaltyOf(victim.wait(24 * HOUR).operate("plastic", total, { harm: null }).harms).charisma;
    expect([lost(dc - 1), lost(dc)]).toEqual([charisma, 0]);
  });

  test("blood in the eyes costs 2 however often, until one wipe or the end of the combat", () => {
    const sprayed = () =>
      new Victim({ round: 1, harms: ["a", "b"].map((id) => ({ kind: "bloodInEyes", id, hit: id })) });
    expect([penaltyOf(sprayed().round(9).harms).attack, offered(sprayed())]).toEqual([2, ["wipe"]]);
    expect([sprayed().treat("wipe").harms, sprayed().round(0).harms]).toEqual([[], []]);
  });
});

describe("healing and rest", () => {
  const states = ({ harms }) => harms.map(({ state }) => state);
  const wounded = (options) =>
    new Victim({
      hp: 50,
      options,
      harms: [
        wound({ id: "a", bleed: 1 }),
        wound({ id: "b", bleed: 3 }),
        wound({ id: "c", bleed: 5, state: "stopGap" }),
      ],
    });

  test("healing closes the wound that bleeds most, and a stop-gapped one when none bleeds", () => {
    const victim = wounded();
    expect([1, 2, 3].map(() => states(victim.gain(5, "healed")).join(" "))).toEqual([
      "open closed stopGap",
      "closed closed stopGap",
      "closed closed closed",
    ]);
    expect(states(wounded({ healingClosesWound: false }).gain(1, "healed"))).toEqual(["open", "open", "stopGap"]);
  });

  test("a long rest closes only stop-gaps", () => {
    expect(states(wounded().gain(1, "rested"))).toEqual(["open", "open", "closed"]);
  });

  test("at full hit points a closed wound heals, unless it has a clock or bleeds inside", () => {
    const left = (fields, points = 50) => hurt({ state: "closed", slow: 5, ...fields }).gain(points).harms.length;
    expect([
      left({}),
      left({}, 49),
      left({ state: "open" }),
      left({ clocks: [clock("days")] }),
      left({ internal: true }),
    ]).toEqual([0, 1, 1, 1, 1]);
  });

  test("lost fingers, a coma and paralysis outlast it", () => {
    const healed = (location, row) =>
      critical("bullet", location, row, { dice: { face: 1 } })
        .roll(false, location !== "leftForearm")
        .victim.gain(99, "healed");
    expect(kinds(healed("leftForearm", "double"))).toEqual(["fingers"]);
    expect(
      [healed("head", "massivePermanent"), healed("leftForearm", "massivePermanent")].map(
        ({ conditions }) => conditions,
      ),
    ).toEqual([["unconscious"], ["paralyzed"]]);
  });
});

describe("waking", () => {
  const isOut = ({ conditions }) => conditions.includes("unconscious");
  const fainted = () => hurt({ bleed: 11 }).wait(6);
  const knockedOut = () => critical("crushing", "head", "vital").roll(false).victim.treat("treat", 30);

  test("a faint ends an hour after the bleeding stops, and a knockout after its hours", () => {
    const [faint, knockout] = [fainted().wait(6).treat("treat", 15), knockedOut()];
    expect([
      isOut(faint.wait(HOUR - 1)),
      isOut(faint.wait(1)),
      isOut(knockout.wait(3 * HOUR - 1)),
      isOut(knockout.wait(1)),
    ]).toEqual([true, false, true, false]);
  });

  test("healing or Treat Injury DC 15 ends either", () => {
    const woken = [14, 15].map((total) => knockedOut().treat("wake", total, { harm: null }));
    expect([...woken, knockedOut().gain(1, "healed"), fainted().gain(1, "healed")].map(isOut)).toEqual([
      true,
      false,
      false,
      false,
    ]);
  });

  test("one who still bleeds faints again", () => {
    const victim = fainted().treat("wake", 15, { harm: null });
    expect([isOut(victim), isOut(victim.wait(6))]).toEqual([false, true]);
  });
});

// The ledger's own model of a dnd5e body, and what time does to it. All its times are in rounds.
import { CONSTITUTION, SPEED } from "./world.js";
import { flowOf, HOUR, needsClosing, recover, recoveryTimes, runningClocks } from "./wound.js";

const BLEEDS_OUT = 10;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

export class Body {
  harms = [];
  /** Why it is dead or unconscious: `{ condition, reason, until }`. A death that waits for the GM is `dying`. */
  causes = [];
  /** The killing blows that wait for the GM. */
  blows = 0;
  /** Null once it has been unconscious: dnd5e then lays it prone, but only if that state was ever stored. */
  prone = false;
  blood = 0;
  /** Bleeding taken at 0 hit points. */
  under = 0;
  failedDeathSaves = 0;
  age = 0;
  /** The rounds of a jump that wait for the GM. */
  held = 0;
  /** Whether its turn has begun in this round of the combat, and whether it has bled for that round. */
  turnBegun = false;
  bled = false;

  constructor({ max, npc, fights }) {
    Object.assign(this, { hp: max, max, npc, fights });
  }

  get wounds() {
    return this.harms.filter(({ kind }) => kind === "wound");
  }

  get defeated() {
    return this.npc && this.hp === 0;
  }

  get down() {
    return this.defeated || this.is("dead");
  }

  /** Whether its time runs. */
  get atRisk() {
    return !this.down && !this.is("dying");
  }

  get flow() {
    return this.atRisk ? sum(this.wounds.map(flowOf)) : 0;
  }

  get speed() {
    if (this.is("unconscious") || this.is("paralyzed")) return 0;
    const { harms, wounds } = this;
    const limbs = harms.flatMap(({ kind, brokenLimb, limb }) => (kind === "limb" || brokenLimb ? limb : []));
    const legs = new Set(limbs.filter(({ role }) => role === "leg").map(({ side }) => side)).size;
    const most = wounds.some(({ pinned }) => pinned) ? 0 : [SPEED, SPEED / 2, 5][legs];
    return Math.max(0, most - sum(wounds.map(({ slow }) => slow)));
  }

  is(condition) {
    const all = (kind) => this.harms.filter((harm) => harm.kind === kind);
    if (condition === "blinded") return new Set(all("eyes").flatMap(({ eyes }) => eyes)).size > 1;
    if (condition === "paralyzed") return all("paralysis").length > 0;
    if (condition === "unconscious" && all("coma").length) return true;
    return this.causes.some((cause) => cause.condition === condition);
  }

  has(reason) {
    return this.causes.some((cause) => cause.reason === reason);
  }

  end(which) {
    this.causes = this.causes.filter((cause) => !which(cause));
  }

  remove(which) {
    this.harms = this.harms.filter((harm) => !which(harm));
  }

  hurt(points) {
    this.hp = Math.max(0, this.hp - points);
    if (points && this.defeated && !this.is("dead")) this.causes.push({ condition: "dead", reason: "defeated" });
    if (points && !this.hp && !this.down && !this.has("zero"))
      this.causes.push({ condition: "unconscious", reason: "zero" });
  }

  /** A hit's damage, which at 0 hit points costs a character death saves, or its life if it is great enough. */
  strike(points, critical) {
    const { hp, atRisk } = this;
    this.hurt(points);
    if (this.npc || !points || !atRisk) return;
    if (points - hp >= this.max) return this.#die("outright");
    if (!hp) this.failedDeathSaves += critical ? 2 : 1;
    if (this.failedDeathSaves >= 3) this.#die("deathSaves");
  }

  #die(reason) {
    this.causes.push({ condition: this.npc ? "dead" : "dying", reason });
  }

  #bleed() {
    const { flow } = this;
    if (!flow) return;
    this.blood += flow;
    this.under += Math.max(0, flow - this.hp);
    this.hurt(flow);
    if (this.down) return;
    if (this.under >= BLEEDS_OUT) this.#die("bledOut");
    else if (this.blood > CONSTITUTION && !this.has("faint"))
      this.causes.push({ condition: "unconscious", reason: "faint" });
  }

  #expire() {
    const isDue = (time) => time <= this.age;
    recover(this, isDue);
    this.end(({ until }) => isDue(until));
    this.remove(({ until }) => isDue(until));
    if (this.hp > 0) {
      this.under = this.failedDeathSaves = 0;
      this.end(({ reason }) => ["defeated", "zero"].includes(reason));
      this.end(({ condition, reason }) => ["bledOut", "deathSaves"].includes(reason) && condition === "dying");
    }
    // A clock that ran out as it fell kills it as soon as it is up again.
    if (this.atRisk && this.wounds.some((wound) => runningClocks(wound).some(({ at }) => isDue(at))))
      this.#die("clock");
    if (this.hp === this.max && !this.wounds.some(needsClosing)) this.blood = 0;
    // A faint ends an hour after the bleeding does.
    const faint = this.causes.find(({ reason }) => reason === "faint");
    if (faint) faint.until = this.flow ? undefined : (faint.until ?? this.age + HOUR);
    if (this.is("unconscious")) this.prone ||= null;
  }

  /** Lets some rounds end. Each bleeds, unless it already has at the start of the turn. */
  run(rounds) {
    this.#expire();
    for (const end = this.age + rounds; this.age < end && this.atRisk;) {
      const clocks = this.wounds.flatMap((wound) => runningClocks(wound).map(({ at }) => at));
      const ends = [...this.causes, ...this.harms].flatMap(({ until }) => until ?? []);
      const next = this.flow ? this.age + 1 : Math.min(end, ...clocks, ...ends, ...this.wounds.flatMap(recoveryTimes));
      if (!this.bled) this.#bleed();
      // A combatant bleeds as its turn starts, and one whom that fells does not see the round end.
      if (this.atRisk || !this.fights) [this.bled, this.age] = [false, next];
      this.#expire();
    }
  }

  #wouldFall(rounds) {
    const dangers = (body) => [body.has("faint"), body.hp === 0, !body.atRisk];
    const trial = Object.assign(new Body(this), structuredClone(this));
    trial.run(rounds);
    return dangers(trial).some((danger, index) => danger && !dangers(this)[index]);
  }

  /** Two rounds or more at once wait for the GM if they would fell it, and then so does all later time. */
  pass(rounds) {
    if (this.held || (rounds > 1 && this.#wouldFall(rounds))) this.held += rounds;
    else this.run(rounds);
  }

  release() {
    const { held } = this;
    this.held = 0;
    this.run(held);
  }

  /** Lets all follow that follows by itself. */
  settle() {
    this.#expire();
    if (this.held && !this.#wouldFall(this.held)) this.release();
    if (this.turnBegun && !this.bled && !this.held) {
      this.bled = true;
      this.#bleed();
      this.#expire();
    }
    if (!this.atRisk) this.bled = this.turnBegun;
  }
}

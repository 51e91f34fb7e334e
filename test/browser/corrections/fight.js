// A random fight on the practice table, which can be played again with its cards as they finally stand.
import { compact, expand } from "../../../src/rules/compact.js";
import { cardSchema } from "../../../src/rules/hits/card.js";
import { resolveHit } from "../../../src/rules/hits/resolve.js";
import * as v from "valibot";
import { CHARTS } from "../../rules/critical/expected.js";

/** Runs in the page. A step keeps what it was first given for, and says so by returning it. */
async function playStep(step) {
  const { api } = game.modules.get("house-damage");
  const actor = step.who && practice.actor(step.who);
  const request = (data) => {
    const flags = { request: { format: 1, data: JSON.stringify(data) }, fleeting: true };
    return ChatMessage.create({ content: "Request", whisper: [game.user.id], flags: { "house-damage": flags } });
  };
  const doers = {
    async hit({ by, roll, total, chart, damage }) {
      const sides = { attacker: practice.token(by), targets: [practice.token(step.who)] };
      const weapon = { kind: "rollHigh", name: "Weapon", chart, missile: chart === "bullet", damage };
      await api.resolve({ ...sides, ...weapon, roll, total, defense: 12, dialog: false });
    },
    async card({ id, flags }) {
      await ChatMessage.create({ _id: id, content: "Card", flags: { "house-damage": flags } }, { keepId: true });
    },
    // Only dnd5e and pf2e tell the amount of a change that it clamps. Elsewhere such a change goes as far as it can, and one
    // that changed no number in the first fight never happened.
    async hitPoints({ path, points, toEnd, unseen }) {
      if (game.system.id === "dnd5e") return void (await actor.applyDamage(points, { multiplier: 1 }));
      if (game.system.id === "pf2e")
        return void (await actor.applyDamage({ damage: points, token: practice.token(step.who), final: true }));
      const { value, max } = foundry.utils.getProperty(actor, path);
      const floor = ["pf1", "modern20"].includes(game.system.id) ? -Infinity : 0;
      const wanted = toEnd ? (points < 0 ? max : floor) : Math.max(floor, Math.min(max, value - points));
      if (unseen ?? wanted === value) return { unseen: true };
      await actor.update({ [`${path}.value`]: wanted });
      // These systems count a healing only when hit points rise.
      const healed = (actor.flags["house-damage"]?.care?.healed ?? 0) + 1;
      if (floor < 0 && points < 0 && wanted === value) await actor.update({ "flags.house-damage.care.healed": healed });
      return { unseen: false, toEnd: toEnd ?? (points < 0 ? wanted === max : wanted === floor) };
    },
    async treat({ by, face, wound }) {
      const given = wound ?? api.wounds(actor).find(({ bleed }) => bleed)?.id ?? "none";
      const chance = CONFIG.Dice.randomUniform;
      CONFIG.Dice.randomUniform = () => (20.5 - face) / 20;
      // One that is refused in the first fight, as on the dead, never happened.
      const refused = await api
        .treat(actor, { wound: given, healer: practice.actor(by) })
        .catch(({ phrase }) => phrase.key);
      CONFIG.Dice.randomUniform = chance;
      return { wound: refused ? "none" : given };
    },
    async decide({ decision, asked }) {
      const record = actor.flags["house-damage"]?.ledger;
      const { held, causes = [] } = record ? JSON.parse(record.data).ledger : {};
      const open = decision === "run" ? held > 0 : causes.some(({ waiting }) => waiting);
      if (open && asked !== false) await request({ kind: "decide", actor: actor.uuid, decision });
      return { asked: asked ?? open };
    },
    round: async () => void (await (game.combat ? game.combat.nextRound() : game.time.advance(6))),
    endCombat: async () => void (await game.combat?.delete()),
    wait: async ({ seconds }) => void (await game.time.advance(seconds)),
    request: async ({ data }) => void (await request(data)),
  };
  return doers[step.kind](step);
}

/** Runs in the page: all that a GM can see of a patient, and how long each of its clocks has left. */
function lookAt([name, path]) {
  const actor = practice.actor(name);
  const read = (record) => record && JSON.parse(record.data);
  const { blood = 0, held = 0, causes = [], ...clock } = read(actor.flags["house-damage"]?.ledger)?.ledger ?? {};
  // Time in which nothing happened is not stored, but has passed.
  const age = clock.age + (clock.idle || clock.combat || held ? 0 : game.time.worldTime - clock.world);
  // pf2e keeps harms and conditions as items. Dying is no part of a history, and each condition may be there twice.
  const conditions = actor.items.filter(({ type }) => type === "condition").map(({ system }) => system.slug);
  const kept = conditions.filter((slug) => !["dying", "wounded"].includes(slug));
  const harms = [...actor.effects, ...actor.items].flatMap(({ flags }) => read(flags["house-damage"]?.harm) ?? []);
  const timed = (key, value) => (["at", "from", "until"].includes(key) && value !== null ? value - age : value);
  return {
    hp: foundry.utils.getProperty(actor, path).value,
    statuses: [...new Set([...actor.statuses, ...kept])].sort(),
    ...JSON.parse(JSON.stringify({ harms: harms.sort((a, b) => a.id.localeCompare(b.id)), causes }, timed)),
    blood,
    held,
  };
}

export class Fight {
  /** `cast` is `{ attacker, patients, path }`, where `path` leads to an actor's `{ value, max }`. */
  constructor(table, gm, cast) {
    Object.assign(this, { table, gm, cast });
  }

  async play(step) {
    Object.assign(step, await this.gm.evaluate(playStep, step));
    await this.table.settled();
  }

  /** The cards of attacks in the log, oldest first. */
  cards() {
    return this.table.snapshot().messages.flatMap(({ _id: id, flags }) => {
      const record = flags["house-damage"]?.card;
      const card = record && v.parse(cardSchema, expand(cardSchema, JSON.parse(record.data)));
      return card && card.hits[0].shot.kind !== "strain" ? { id, card } : [];
    });
  }

  look() {
    return Promise.all(this.cast.patients.map((name) => this.gm.evaluate(lookAt, [name, this.cast.path])));
  }
}

/** The step that posts a card as it stands, with nothing of it applied yet. */
export function stepFor({ id, card }) {
  const hits = card.hits.map((hit) => ({ ...hit, settled: 0, receipts: [] }));
  const flags = {
    card: { format: 1, data: JSON.stringify(compact(cardSchema, { ...card, hits })) },
    summary: { settled: false, rulings: ["ours"] },
  };
  return { kind: "card", id, flags };
}

/** `pick` gives one of its arguments at random. */
export function randomStep(pick, { attacker: by, patients, path }) {
  const who = pick(...patients);
  const roll = pick(20, 20, 20, 13, 4);
  const hit = {
    kind: "hit",
    who,
    by,
    roll,
    total: roll + 2,
    chart: pick(...CHARTS),
    damage: pick("1d4", "1d6", "2d6"),
  };
  return pick(
    hit,
    hit,
    hit,
    { kind: "hitPoints", who, path, points: pick(-30, -8, -3, 4) },
    { kind: "hitPoints", who, path, points: pick(-30, -8) },
    { kind: "treat", who, by, face: pick(5, 19, 19) },
    { kind: "decide", who, decision: pick("run", "run", "kill", "spare") },
    { kind: "round" },
    { kind: "round" },
    pick({ kind: "round" }, { kind: "wait", seconds: pick(60, 7200) }, { kind: "endCombat" }),
  );
}

/** A correction to one of the cards, as a request. `targets` are the patients' references. */
export function randomCorrection(pick, cards, targets) {
  const { id, card } = pick(...cards);
  const [hit] = card.hits;
  const { result, checks, choices } = resolveHit(card, hit, null);
  const anyHit = [
    { kind: "undo", undone: !hit.answers.undone },
    { kind: "value", key: "ac", value: result === "miss" ? 2 : 60 },
    { kind: "halve", halved: !hit.answers.halved },
    { kind: "extra", formula: "2d6", type: "" },
    { kind: "target", target: pick(...targets) },
  ];
  const amendment = pick(
    ...anyHit,
    ...(result === "critical" ? [{ kind: "row", id: null }] : []),
    ...checks.map(({ key }) => ({ kind: "overrule", key, success: pick(false, false, true) })),
    ...choices.flatMap(({ key }) => (key === "death" ? { kind: "choose", key, option: pick("kill", "spare") } : [])),
  );
  return { kind: "request", data: { kind: "amend", card: id, hit: hit.id, amendment } };
}

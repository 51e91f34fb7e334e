// What the soak runs inside a page. Each function is sent there whole, so it can use nothing else in this file.

/** Does a tab's share of a burst, and gives the groups whose button it pressed. It waits for no answer from the GM. */
export async function act(actions) {
  const { api } = game.modules.get("house-damage");
  const pressed = [];
  // A refusal is the one error of a class that the module defines.
  const isRefusal = (error) => globalThis[error.name] !== error.constructor;
  const allowRefusal = (promise) => void promise.catch((error) => isRefusal(error) || console.error(error));

  /** Presses a button on a card, or on the notice's row that is `about` an actor. */
  function press({ group, card, about, button, key = "", option = "", clicks }) {
    const place = card ? `[data-card="${card}"]` : `.hd-row[data-about="${about}"]`;
    const find = (selector) => document.querySelector(`#chat ${place} button${selector}`);
    const selector = `[data-hd=${button}][data-key="${key}"][data-option="${option}"]`;
    if (!find(selector)) find("[data-key=menu][aria-expanded=false]")?.click();
    if (find(selector)) pressed.push(group);
    for (let click = 0; click < clicks; click++) find(selector)?.click();
  }

  /** A round's step of the clock arrives after the round, and a jump made before then would overwrite it. */
  async function stepCombat(step) {
    const [{ round }, { worldTime }] = [game.combat, game.time];
    await game.combat[step]();
    if (game.combat.round === round || game.time.worldTime !== worldTime) return;
    await new Promise((resolve) => Hooks.once("updateWorldTime", resolve));
  }

  const doers = {
    async attack({ by, name, clicks }) {
      if (!canvas.scene.tokens.getName(name)?.object) return;
      practice.target(name);
      const [activity] = practice.item(by, "Weapon").system.activities.getByType("attack");
      await Promise.all(Array.from({ length: clicks }, () => activity.rollAttack({}, { configure: false })));
    },
    save: press,
    amend: press,
    echo: press,
    /** A closing tab can lose the notice that asks. Triage has the question all the same. */
    async decide(action) {
      const { group, about, button } = action;
      press(action);
      if (pressed.includes(group)) return;
      await api.open("triage");
      const answer = document.querySelector(`.hd-triage [data-actor="${about}"][data-answer=${button}]`);
      answer?.click();
      if (answer) pressed.push(group);
      document.querySelector(".hd-triage [data-action=close]").click();
    },
    treat({ victim, harm, treatment, healer, clicks }) {
      const options = { healer, treatment, wound: harm ?? undefined };
      for (let click = 0; click < clicks; click++) allowRefusal(api.treat(victim, options));
    },
    heal: ({ victim, harm }) => allowRefusal(api.heal(victim, harm)),
    cure: ({ name, points }) => practice.actor(name).applyDamage([{ value: points, type: "healing" }]),
    clear: ({ name, condition }) => practice.actor(name).toggleStatusEffect(condition, { active: false }),
    move: ({ name, columns }) => practice.moveBy(name, columns, 0),
    async replace({ name, successor }) {
      const token = practice.token(name);
      const { actorId, y, displayName } = token.toObject();
      const x = successor.home * canvas.grid.size;
      await token.delete();
      await canvas.scene.createEmbeddedDocuments("Token", [{ name: successor.name, actorId, x, y, displayName }]);
    },
    async time({ steps }) {
      for (const step of steps) await (typeof step === "number" ? game.time.advance(step) : stepCombat(step));
    },
  };

  for (const action of actions) {
    await new Promise((resolve) => setTimeout(resolve, action.delay));
    await doers[action.kind](action);
  }
  return pressed;
}

/** Every token's actor as this client has it, by UUID, and a digest of its chat log and its clocks. */
export function look() {
  const figures = {};
  const operationsOf = ({ flags }) => {
    const read = (key) => JSON.parse(flags["house-damage"]?.[key]?.data ?? "{}");
    const events = [...(read("history").events ?? []), ...(read("ledger").recent?.events ?? [])];
    return events.filter(({ treatment }) => treatment === "surgery");
  };
  for (const { actor, x } of canvas.scene.tokens) {
    const { hp, movement } = actor.system.attributes;
    figures[actor.uuid] = {
      hp: hp.value,
      speed: (movement.speeds ?? movement).walk,
      column: x / canvas.grid.size,
      statuses: [...actor.statuses],
      operations: operationsOf(actor),
      harms: actor.effects.contents.flatMap(({ id, flags }) => {
        const record = flags["house-damage"]?.harm;
        return record ? [{ ...JSON.parse(record.data), id }] : [];
      }),
    };
  }
  const log = JSON.stringify(game.messages.contents.map(({ id, flags }) => [id, flags["house-damage"]]));
  let hash = 0;
  for (let index = 0; index < log.length; index++) hash = (Math.imul(hash, 31) + log.charCodeAt(index)) | 0;
  // Text crosses to Node far more quickly than an object does.
  const digest = `${hash} ${game.time.worldTime} ${game.combat.round}.${game.combat.turn}`;
  return JSON.stringify({ figures, digest });
}

/** Asks the writer, as another GM's tab would, whether it has finished. */
export function writerIsIdle() {
  const [channel, tab] = ["module.house-damage", game.settings.get("house-damage", "writer")];
  return new Promise((resolve) => {
    const finish = (idle) => {
      game.socket.off(channel, hear);
      resolve(idle);
    };
    const hear = (signal) => signal.tab === tab && signal.type !== "ping" && finish(signal.type === "idle");
    game.socket.on(channel, hear);
    game.socket.emit(channel, { type: "ping", tab });
    setTimeout(finish, 1000, false);
  });
}

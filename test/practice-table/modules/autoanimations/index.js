// The practice table's Automated Animations. It draws nothing, and lists what it would play in `AutomatedAnimations.played`.
// Source: src/system-support/aa-dnd5e.js and external.js, and src/system-handlers/workflow-data.js, of 7.0.6.
const played = [];

/** Its sequences need tokens that are drawn, and it finds an animation by a name. */
function play({ token, item, targets = [...game.user.targets], hit, hitTargets = hit ? targets : [] }) {
  if (!token) return;
  const names = (tokens) => tokens.map(({ document }) => document.name);
  played.push({ item: item.name, from: names([token])[0], targets: names(targets), hit: names(hitTargets) });
}

globalThis.AutomatedAnimations = {
  played,
  playAnimation: async (token, item, options = {}) => (item ? play({ token, item, ...options }) : undefined),
};

Hooks.once("init", () => {
  game.settings.register("autoanimations", "playonDamageCore", { scope: "world", type: Boolean, default: false });
});

Hooks.once("ready", () => {
  if (game.system.id !== "dnd5e") return;
  const hits = new Map();
  const onDamage = () => game.settings.get("autoanimations", "playonDamageCore");
  const playFor = ({ item, actor }, hit) => play({ token: actor.getActiveTokens()[0], item, hit });
  Hooks.on("dnd5e.rollAttackV2", ([roll], { subject }) => {
    hits.set(subject.uuid, roll.total >= (roll.options.target ?? 0));
    if (!subject.damage.parts.length || !onDamage()) playFor(subject, hits.get(subject.uuid));
  });
  Hooks.on("dnd5e.rollDamageV2", (_rolls, { subject }) => {
    if (subject.type !== "attack" || onDamage()) playFor(subject, hits.get(subject.uuid) ?? true);
    hits.delete(subject.uuid);
  });
});

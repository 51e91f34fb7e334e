// The odds as a chat message that everyone sees.
import { post } from "../../foundry/chat.js";
import { wordsHtml } from "../../foundry/chat-words.js";
import { templatePath } from "../../foundry/templates.js";
import { currentCharts } from "../../play/world/charts.js";
import { formatFormula } from "../../rules/dice.js";
import { nameOf, type Phrase, signed, type Word } from "../../rules/lines.js";
import type { Odds } from "../../rules/odds/odds.js";
import { fateRows, meanWord, methodWord, resultRows } from "./numbers.js";
import { chartIn, holdsSecrets, isLeft, lethalityOf, type OddsInput, takesRep } from "./input.js";

function attackText(input: OddsInput): Phrase {
  const { kind, bonus, needed, dice, ac } = input;
  const chart: Word = isLeft(input) ? { key: "odds.post.left" } : nameOf("chart", chartIn(currentCharts(), input));
  if (kind === "rep") return { key: "odds.post.rep", data: { rep: input.attackerRep.rep ?? "" } };
  if (kind === "rollUnder") return { key: "odds.post.rollUnder", data: { needed, dice, chart } };
  return {
    key: "odds.post.rollHigh",
    data: {
      bonus: bonus < 0 ? bonus : `+${bonus}`,
      ac,
      damage: formatFormula(input.damage),
      chart,
    },
  };
}

function targetText(input: OddsInput): Phrase {
  const { hp, fort, reflex, targetRep } = input;
  return takesRep(input)
    ? { key: "odds.post.repTarget", data: { rep: targetRep.rep ?? "" } }
    : { key: "odds.post.target", data: { hp, fort: signed(fort), reflex: signed(reflex) } };
}

/** The attack and the target, in a line each. */
export const describeInput = (input: OddsInput): [Phrase, Phrase] => [attackText(input), targetText(input)];

/**
 * Posts finished odds. Where they came from an NPC's token and `reveal` is off, only the target's fates are told:
 * the chance to hit would give away an AC or a bonus, and the damage a margin or hit points.
 */
export async function postOdds(input: OddsInput, odds: Odds, reveal: boolean): Promise<void> {
  const open = reveal || !holdsSecrets(input);
  const { result, systemResult, damage, systemDamage, fate } = odds;
  const shown = open ? [result, systemResult, damage, systemDamage, fate] : [fate];
  const sides = {
    attacker: input.attacker?.publicName || { key: "odds.post.someone" },
    target: input.target?.publicName || { key: "odds.post.someone" },
    weapon: input.weapon.name,
  };
  const title = sides.weapon ? "titleWithWeapon" : input.attacker || input.target ? "titleNamed" : "title";
  const fates = fateRows(fate, open ? systemDamage : null, input.hp + input.tempHp);
  const mean = damage &&
    systemDamage && {
      name: { key: "odds.mean" },
      ours: { word: meanWord(damage) },
      system: { word: meanWord(systemDamage) },
    };
  const rules: Phrase[] =
    takesRep(input) || isLeft(input)
      ? []
      : [{ key: "odds.post.lethality", data: { name: { key: `settings.lethality.${lethalityOf(input)}` } } }];
  const rows = open ? [...resultRows(result, systemResult), ...(mean ? [mean] : []), ...fates] : fates;

  // All of these are HTML already: Foundry finds nothing in a name to enrich, and each user reads their own language.
  const html = await foundry.applications.handlebars.renderTemplate(templatePath("odds-card"), {
    title: wordsHtml({ key: `odds.post.${title}`, data: sides }),
    given: [...(open ? describeInput(input) : []), ...rules].map(wordsHtml),
    heads: {
      name: wordsHtml({ key: "odds.post.perAttack" }),
      ours: wordsHtml({ key: "odds.post.ours" }),
      system: wordsHtml({ key: "odds.post.system" }),
    },
    rows: rows.map(({ name, ours, system }) => ({
      name: wordsHtml(name),
      ours: wordsHtml(ours?.word ?? ""),
      system: wordsHtml(system?.word ?? ""),
    })),
    compared: open && systemResult !== null,
    methods: [...new Set(shown.flatMap((spread) => (spread ? [spread.samples] : [])))].map(methodWord).map(wordsHtml),
  });
  await post({ html, flags: {} });
}

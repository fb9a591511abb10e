// The companion's cards for the game itself: this round's reminders, the score, and the rules in full.
import {
  actions,
  button,
  card,
  facts,
  folded,
  group,
  prose,
  ruleName,
  ruleTitle,
  tablesCard,
  tag,
} from "./controls.js";
import { element } from "./page.js";
import { tasksPart } from "./rolling.js";
import { countersOf, leadersOf, rulesOf, tallyOf } from "./score.js";

/** @param {Play} play */
export function roundCard(play) {
  const { game, scenario } = play;
  const round = Math.min(game.round, scenario.lastRound);
  /** @param {number} by */
  const step = (by) => () =>
    actions.change((now) => {
      now.round = Math.max(1, Math.min(Math.min(now.round, scenario.lastRound) + by, scenario.lastRound));
    });
  const reminders = rulesOf(play).flatMap((rule) => {
    const [note, past] = rule.rounds[round - 1] ?? [];
    if (note === undefined) return [];
    const when = element("span", { className: "when" }, past ? "" : rule.when);
    const text = (!past && rule.brief) || prose(rule.html);
    return [element("li", {}, when, ruleName(rule), " ", tag(note, !past), " ", text)];
  });
  const last = round === scenario.lastRound;
  return card(
    "",
    element(
      "div",
      { className: "stepper" },
      button("←", step(-1), { ariaLabel: "Previous round", disabled: round === 1 }),
      element("h2", {}, `Round ${round}`),
      button("→", step(1), { ariaLabel: "Next round", disabled: last, main: true }),
    ),
    last && scenario.ends && element("p", { className: "rule" }, "This is the last round."),
    element(
      "ul",
      { className: "briefs reminders" },
      ...(reminders.length ? reminders : [element("li", { className: "soft" }, "Nothing extra this round.")]),
    ),
  );
}

/** Say who wins if the game ends now. @param {Play} play */
export function scoreSentence(play) {
  const leaders = leadersOf(play);
  if (leaders.length < 2) return leaders.length ? `${leaders[0]} win` : "";
  if (play.setting.form.kind) return "nobody wins";
  return leaders.length === play.game.gangs.length ? "it is a draw" : `${leaders.join(" and ")} draw`;
}

/** @param {Play} play */
export function scoreCard(play) {
  const { game, scenario } = play;
  /** @param {string} tally @param {string} gang */
  const counter = (tally, gang) => {
    const count = tallyOf(game, tally, gang);
    /** @param {number} by */
    const add = (by) => () =>
      actions.change((now) => {
        now.tallies[`${tally}/${gang}`] = Math.max(0, tallyOf(now, tally, gang) + by);
        // The result follows such a tally by itself, so that nobody has to enter the number twice.
        for (const key of countersOf(play, tally).map((counter) => `gains/${counter}/${gang}`)) {
          now.thrown[key] = tallyOf(now, tally, gang);
          now.answers[key] = String(now.thrown[key] || "");
        }
      });
    return element(
      "div",
      { className: "tally" },
      element("span", {}, gang),
      button("−", add(-1), { ariaLabel: `${tally}, ${gang}: one fewer`, disabled: !count }),
      element("output", { ariaLabel: `${tally}, ${gang}` }, String(count)),
      button("+", add(1), { ariaLabel: `${tally}, ${gang}: one more` }),
    );
  };
  const counted = game.gangs.length > 1 ? scenario.tallies : [];
  const tasks = tasksPart(play);
  const verdict = scoreSentence(play);
  return (
    counted.length + tasks.length + scenario.victory.length > 0 &&
    card(
      "Score",
      ...counted.map((tally) => group(tally, ...game.gangs.map((gang) => counter(tally, gang)))),
      ...tasks,
      verdict && element("p", { className: "rule" }, `On this score, ${verdict}.`),
      scenario.victory.length && folded("victory", [element("b", {}, "How it is won")], [facts(scenario.victory)]),
    )
  );
}

/** @param {Play} play */
export function rulesCard(play) {
  const rules = rulesOf(play).map((rule) => folded(`rule/${rule.name}`, ruleTitle(rule), [prose(rule.html)]));
  return rules.length > 0 && card("What applies", ...rules);
}

/** @param {Play} play */
export const diceCard = ({ game, tables, scenario }) =>
  tablesCard([...scenario.tables, ...tables.tables], game.draws, (key, total) =>
    actions.change((now) => {
      now.draws[key] = [...(now.draws[key] ?? []), total];
    }),
  );

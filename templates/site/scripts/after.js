// The companion's cards for after a game: who won, the captives, the rewards and the story.
import {
  actions,
  answer,
  button,
  buttons,
  card,
  choice,
  choices,
  facts,
  group,
  list,
  optionsOf,
  prose,
  rollOnTable,
  ruleCard,
  ticks,
  typed,
} from "./controls.js";
import { scoreSentence } from "./during.js";
import { winnersOf } from "./games.js";
import { cardGainsLine } from "./hand.js";
import { incomeOf } from "./income.js";
import { element } from "./page.js";
import { claimsOf, followsScore, scarRolls, sideOf, tiedOf } from "./result.js";
import { fillInEarnings } from "./rewards.js";
import { earningsOf, leadersOf, rulesOf } from "./score.js";

const LONGEST_REPORT = 5000;
/** @type {[string, string][]} */
const CLAIMED = [
  ["", "No"],
  ["1", "Yes"],
  ["2", "Twice"],
];

/** @param {Play} play */
function scoreOffer(play) {
  const { game } = play;
  const leaders = leadersOf(play);
  if (!leaders.length || followsScore(play)) return false;
  const beaten = game.gangs.filter((gang) => !leaders.includes(gang));
  const outcome = leaders.length > 1 ? { outcome: "draw", beaten } : { outcome: "win", winners: leaders };
  const take = () => actions.change((now) => Object.assign(now, outcome));
  return buttons(button(`By the score, ${scoreSentence(play)}`, take, { main: !game.outcome, key: "by-score" }));
}

/** @param {Play} play @returns {import("./page.js").Child[]} */
function outcomePart(play) {
  const { game, setting } = play;
  const { kind } = setting.form;
  const winners = winnersOf(game);
  /** @param {string} label @param {Game["outcome"]} outcome @param {string[]} winning @param {boolean} chosen */
  const option = (label, outcome, winning, chosen = game.outcome === outcome) =>
    choice("radio", "outcome", label, chosen, (now) => Object.assign(now, { outcome, winners: winning, beaten: [] }));
  const shared = !kind && (game.gangs.length > 2 || game.outcome === "allies" || tiedOf(game).length === 1);
  return [
    scoreOffer(play),
    choices(
      "Who won?",
      ...game.gangs.map((gang) => option(gang, "win", [gang], game.outcome === "win" && winners.includes(gang))),
      option(kind ? "Nobody" : "A draw", "draw", []),
      shared && option("Allies, together", "allies", []),
    ),
    shared &&
      game.outcome === "draw" &&
      ticks("Who drew? The rest lost", game.gangs, tiedOf(game), (now, update) => {
        now.beaten = update(now.beaten, false);
      }),
    shared &&
      game.outcome === "allies" &&
      ticks("Which of them?", game.gangs, winners, (now, update) => {
        now.winners = update(now.winners);
      }),
  ];
}

/** @param {string} key @returns {(game: Game, value: string) => unknown} */
const setAnswer = (key) => (game, value) => Object.assign(game.answers, { [key]: value });

/** @param {Play} play */
function spoilsPart({ game, setting, tables }) {
  const asked = winnersOf(game).length === 1 ? setting.form.spoils : [];
  const fields = asked.map(([name, label, options]) => {
    const key = `spoils/${name}`;
    if (options) return list(key, label, optionsOf(options, "Not picked yet"), game.answers[key], setAnswer(key));
    return answer(game, key, label, element("input", { maxLength: tables.longest.name }));
  });
  return element("div", { className: "pair" }, ...fields);
}

/** @param {Play} play */
export function outcomeCard(play) {
  const { game, setting, tables } = play;
  if (game.gangs.length < 2) return false;
  const { scars } = setting;
  const rolls = scars ? scarRolls(play).flatMap(([key, who]) => rollOnTable(game, key, `${who} roll`, scars)) : [];
  const late = rulesOf(play).filter(({ step }) => step === "after");
  return card(
    "The result",
    ...outcomePart(play),
    spoilsPart(play),
    rolls.length && element("h3", {}, tables.words.scars),
    ...rolls,
    ...late.map((rule) => ruleCard(rule)),
  );
}

/** @param {Play} play */
export function captivesCard({ game, setting, tables }) {
  const { captives: title, captures } = setting.form;
  if (!title || game.gangs.length < 2) return false;
  const rows = game.captives.map((captive, n) => {
    /** @param {keyof Captive} key @returns {[string, (game: Game, value: string) => unknown]} */
    const bound = (key) => [captive[key], (now, value) => Object.assign(now.captives[n] ?? {}, { [key]: value })];
    const gangs = optionsOf(game.gangs, "–");
    const name = element("input", { maxLength: tables.longest.name });
    const remove = () => actions.change((now) => now.captives.splice(n, 1));
    return group(
      `Captive ${n + 1}`,
      element(
        "div",
        { className: "counters" },
        typed(`captive/${n}`, tables.words.fighter, ...bound("fighter"), name),
        typed(`captive/${n}/value`, "Value, if known", ...bound("value"), element("input", { inputMode: "numeric" })),
        list(`captive/${n}/of`, "Belongs to", gangs, ...bound("of")),
        game.gangs.length > 2 && list(`captive/${n}/by`, "Taken by", gangs, ...bound("by")),
      ),
      button("Remove", remove, { ariaLabel: `Remove captive ${n + 1}` }),
    );
  });
  const add = () =>
    actions.change((now) => {
      now.captives.push({ fighter: "", of: "", by: "", value: "" });
      now.noCaptives = false;
    });
  const none = choice("checkbox", "captives", "Nobody was taken", game.noCaptives, (now) => {
    now.noCaptives = !game.noCaptives;
  });
  return card(
    title,
    captures.length && element("p", {}, `${captures[0]} applies, so the result has to say who was taken.`),
    ...rows,
    element("div", { className: "choices" }, button("Add a captive", add), !rows.length && none),
  );
}

/** @param {Play} play @param {string} gang */
function earningsText(play, gang) {
  /** @param {number} sign */
  const signed = (sign) => (sign < 0 ? "−" : "+");
  const lines = earningsOf(play, gang).map(({ name, plain, rolled }) => {
    const dice = rolled.map(
      ({ dice, sign, times }) => `${signed(sign)}${dice.name}${times > 1 ? `, ${times} times` : ""}`,
    );
    return `${name} ${[...(plain || !dice.length ? [signed(plain) + Math.abs(plain)] : []), ...dice].join(" ")}`;
  });
  return lines.join("; ");
}

/** @param {Play} play @param {[string, string, string]} reward @returns {[string, Node]} */
function rewardRow({ game, tables }, [name, html, perNewOpponent]) {
  const lines = (perNewOpponent ? game.gangs : []).map((gang) => {
    const met = tables.gangs.find((each) => each.name === gang)?.met ?? [];
    const strangers = game.gangs.filter((other) => other !== gang && !met.includes(other));
    const worth = strangers.length ? `${perNewOpponent}, for ${strangers.join(" and for ")}` : "no new opponent";
    return element("p", {}, element("b", {}, `${gang}: `), `${worth}.`);
  });
  return [name, element("div", {}, prose(html), ...lines)];
}

/** @param {Play} play @param {string} gang */
function gangFigures(play, gang) {
  const { game, setting, tables } = play;
  const { counters, stated, sides, claims = [], collected = [] } = setting.form;
  const own = tables.gangs.find(({ name }) => name === gang);
  const totals = new Map(own?.totals);
  const suggested = earningsText(play, gang);
  const gains = counters.map(([key, name, earned]) => {
    const input = element("input", {
      type: "number",
      placeholder: earned ? "" : "+ or −",
      ...(earned && { min: "0" }),
    });
    return answer(game, `gains/${key}/${gang}`, name, input);
  });
  const figures = stated.map(([key, name]) => {
    const input = element("input", {
      inputMode: "numeric",
      placeholder: totals.has(key) ? `was ${totals.get(key)}` : "",
    });
    return answer(game, `stats/${key}/${gang}`, `${name} now`, input);
  });
  const key = `side/${gang}`;
  const side = sides && list(key, sides, optionsOf(tables.sides, "–"), sideOf(play, gang), setAnswer(key));
  const earned = claims.map((name) => {
    const key = `claims/${name}/${gang}`;
    const times = claimsOf(play, gang).filter((each) => each === name).length;
    const options = setting.form.once?.includes(name) ? CLAIMED.slice(0, 2) : CLAIMED;
    return list(key, name, options, String(times || ""), setAnswer(key));
  });
  const fields = element("div", { className: "counters" }, ...gains, ...earned, ...figures, side);
  const hint = suggested && element("p", { className: "soft" }, `By the score: ${suggested}.`);
  const income = incomeOf(play, gang).map((line) => element("p", {}, line));
  const rolled = collected.map(([key, name]) =>
    answer(game, `collect/${key}/${gang}`, name, element("input", { inputMode: "numeric" })),
  );
  const boxes = rolled.length > 0 && element("div", { className: "counters" }, ...rolled);
  const isAsked = fields.children.length + suggested.length + income.length + rolled.length > 0;
  return isAsked && group(gang, hint, cardGainsLine(play, gang), fields, ...income, boxes);
}

/** @param {Play} play */
export function rewardsCard(play) {
  const { game, setting } = play;
  if (game.gangs.length < 2) return false;
  const earnings = game.gangs.flatMap((gang) => earningsOf(play, gang)).filter(({ counter }) => counter);
  const label = earnings.some(({ rolled }) => rolled.length) ? "Roll and fill in by the score" : "Fill in by the score";
  const { seizure } = setting.form;
  const parts = [
    facts(setting.rewards.map((reward) => rewardRow(play, reward))),
    earnings.length && buttons(button(label, () => actions.change(fillInEarnings), { main: true, key: "fill-in" })),
    seizure && game.gangs.length === 2 && element("p", {}, element("b", {}, `${seizure.title}: `), seizure.brief),
    ...game.gangs.map((gang) => gangFigures(play, gang)),
  ];
  return parts.some(Boolean) && card("Rewards and rosters", ...parts);
}

/** @param {Play} play */
export const storyCard = ({ game }) =>
  card("", answer(game, "report", "What happened?", element("textarea", { rows: 3, maxLength: LONGEST_REPORT })));

// The companion's first screen: the games on this phone, and those that can be begun.
import { actions, buttons, card, tablesCard, tag } from "./controls.js";
import { playOf, present, published, storedGames } from "./games.js";
import { element, myGang } from "./page.js";
import { resultProblem } from "./result.js";
import { begunFor } from "./today.js";

/** Rolls outside any game last only as long as the page. @type {Record<string, number[]>} */
const looseDraws = {};

/** @param {Game} game */
export const gameTitle = (game) => game.gangs.join(" v ") || "A new game";

/** @param {Play} play */
export const gameLine = ({ game, tables, setting }) =>
  [game.scenario, setting.where, tables.cycleName].filter(Boolean).join(" · ");

/** @param {string} href @param {string} title @param {string} line @param {string} state @param {boolean} urgent */
const gameLink = (href, title, line, state = "", urgent = false) =>
  element(
    "li",
    {},
    element(
      "a",
      { href },
      element("b", {}, title),
      " ",
      tag(state, urgent),
      element("span", { className: "under soft" }, line),
    ),
  );

/** @param {string} title @param {HTMLElement[]} links */
const linksCard = (title, links) => links.length > 0 && card(title, element("ul", { className: "games" }, ...links));

/** Say how far a game has got, and whether the player has anything left to do.
 * @param {Play} play @param {Arrival | undefined} arrival @returns {[string, boolean]} */
function progressOf(play, arrival) {
  const { sent, wasSent, outcome, round } = play.game;
  if (arrival && !wasSent && arrival.has === "none") return ["The site has a result", false];
  if (sent) return ["Sent", false];
  if (resultProblem(play)) return [outcome ? "Result unfinished" : `Round ${round}`, true];
  return [wasSent || arrival ? "Changed since it was sent" : "Not sent yet", true];
}

export function lobbyScreen() {
  const results = published();
  const own = storedGames().map((game) => {
    const play = playOf(game);
    return gameLink(`#play-${game.id}`, gameTitle(game), gameLine(play), ...progressOf(play, results.get(game.id)));
  });
  const mine = myGang();
  const open = present.challenges
    .filter((challenge) => !begunFor(challenge))
    .sort((a, b) => +b.gangs.includes(mine) - +a.gangs.includes(mine));
  const challenges = open.map(({ id, gangs, scenario, at, date }) => {
    const line = [scenario, at, date].filter(Boolean).join(" · ");
    return gameLink(`#${id}`, gangs.join(" v "), line, gangs.includes(mine) ? "Yours" : "", true);
  });
  const called = present.called.map(([title, id]) => {
    const name = present.scenarios.find((each) => each.id === id)?.name ?? "";
    return linksCard(title, [gameLink(`#scenario-${id}`, name, "", "Due now", true)]);
  });
  const another = element(
    "a",
    { className: challenges.length ? "button" : "button main", href: "#new" },
    "Another game",
  );
  const over = element("p", { className: "empty" }, "The campaign is over, so there is nothing more to play.");
  return [
    linksCard("On this phone", own),
    ...(present.ended ? [over] : [...called, linksCard("Challenges", challenges), buttons(another)]),
    tablesCard(present.tables, looseDraws, (key, total) => {
      looseDraws[key] = [...(looseDraws[key] ?? []), total];
      actions.redraw();
    }),
  ];
}

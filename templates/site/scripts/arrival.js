// Telling which of this phone's games have a result on the site. The front page asks this too.
import { presentName, recall } from "./page.js";

/** What the stored tables said of results, by their version. @type {Map<string, SiteResults>} */
const storedResults = new Map();

/** Return what the site said when a game began, or else what it says now. @param {Game} game @param {SiteResults} site */
function siteAtStart({ version }, site) {
  const stored = storedResults.get(version) ?? recall(`tables:${version}`);
  if (stored) storedResults.set(version, stored);
  return /** @type {SiteResults} */ (stored ?? site);
}

/** @param {number} cycle @param {string[]} gangs @param {string} stake @param {string} scenario */
const likenessOf = (cycle, gangs, stake, scenario) =>
  JSON.stringify([cycle, gangs.map(presentName).sort(), stake, scenario.trim().toLowerCase()]);

/** List the numbers that follow `start` in the ids of a result's messages. @param {PublishedResult} result
 * @param {string} start */
const numbersAfter = ({ messages = [] }, start) =>
  messages.filter((id) => id.startsWith(`${start}-`)).map((id) => Number.parseInt(id.slice(start.length + 1), 10));

/** Find the result that one of a game's own messages was filed into. @param {Game} game @param {SiteResults} site
 * @returns {Arrival | undefined} */
function ownArrival({ message, revision }, site) {
  const result = site.results.find((each) => message && numbersAfter(each, message).length);
  return result && { result, has: Math.max(...numbersAfter(result, message)) >= revision ? "all" : "earlier" };
}

/** List the results that somebody else may have given for a game since it began, the surest first.
 * @param {Game} game @param {SiteResults} site */
function othersResults(game, site) {
  const start = siteAtStart(game, site);
  const phone = game.message?.split("-")[0];
  const own = likenessOf(game.cycle, game.gangs, game.stake ?? game.at, game.scenario);
  /** @param {SiteResults} when @param {string} challenge */
  const isOpen = (when, challenge) => when.challenges.some(({ id }) => id === challenge);
  /** @type {((result: PublishedResult) => unknown)[]} */
  const tests = [
    (result) => game.challenge && [result.settles, result.game].includes(game.challenge),
    (result) =>
      likenessOf(result.cycle, result.gangs, result.at, result.scenario) === own &&
      !(game.extra && result.settles) &&
      !(game.challenge && (isOpen(site, game.challenge) || isOpen(start, result.settles))),
  ];
  // A result with a message of this phone's is of another of its games.
  /** @param {SiteResults} when */
  const byOthers = (when) => when.results.filter((result) => !(phone && numbersAfter(result, phone).length));
  return tests.flatMap((fits) => byOthers(site).filter(fits).slice(byOthers(start).filter(fits).length));
}

/** Find the site's result for each game, by the game's id. If two games fit one result, the earlier gets it.
 * @param {Game[]} games @param {SiteResults} site */
export function arrivalsOf(games, site) {
  /** @type {Map<string, Arrival>} */
  const found = new Map();
  /** @param {PublishedResult} result */
  const isFree = (result) => ![...found.values()].some((each) => each.result === result);
  for (const game of [...games].sort((a, b) => +!a.challenge - +!b.challenge || a.began - b.began)) {
    const result = othersResults(game, site).find(isFree);
    const arrival = ownArrival(game, site) ?? (result && { result, has: "none" });
    if (arrival) found.set(game.id, arrival);
  }
  return found;
}

/** List the games that the player should be reminded to send. One that is too old for the site to tell is left out.
 * @param {Game[]} games @param {SiteResults} site */
export function gamesToSend(games, site) {
  const arrivals = arrivalsOf(games, site);
  return games.filter(({ id, cycle, outcome, sent, wasSent }) => {
    const has = arrivals.get(id)?.has;
    const isWanted = has === "none" ? wasSent : has !== "all";
    return outcome && !sent && isWanted && cycle >= site.resultsSince;
  });
}

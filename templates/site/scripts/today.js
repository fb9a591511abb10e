// A stored game beside the site as it is today, which may have carried its challenge over, renamed it or corrected it.
import { playOf, present, published, sameGangs, storedGames } from "./games.js";
import { presentName } from "./page.js";

/** Find the open challenge that a game is being played for.
 * A challenge that was typed again by hand has another id, and so has one that an earlier release published.
 * @param {Game} game */
export function challengeToday(game) {
  const { tables, challenge } = playOf(game);
  const same = present.challenges.find(({ id }) => id === game.challenge);
  if (same || !challenge) return same;
  const gangs = challenge.gangs.map(presentName);
  const fresh = present.challenges.filter(({ id }) => !tables.challenges.some((known) => known.id === id));
  const twin = fresh.find(
    (each) => each.scenario === challenge.scenario && each.at === challenge.at && sameGangs(each.gangs, gangs),
  );
  // A game that was finished in an earlier cycle is not the new challenge between the same gangs.
  if (game.cycle !== present.cycle) return game.outcome ? undefined : twin;
  return twin ?? fresh.find((each) => !game.outcome && each.gangs.filter((gang) => gangs.includes(gang)).length > 1);
}

/** Find the stored game of a challenge that is open now. @param {Challenge} challenge */
export function begunFor(challenge) {
  const arrivals = published();
  return storedGames().find((game) => !arrivals.has(game.id) && challengeToday(game) === challenge);
}

/** Give a game's gangs the names that they have now, in all that has been entered. @param {Game} game */
function renameGangs(game) {
  /** @param {string} key */
  const renamed = (key) =>
    game.gangs.reduce(
      (text, gang) => `${text}/`.replace(`/${gang}/`, () => `/${presentName(gang)}/`).slice(0, -1),
      key,
    );
  for (const part of /** @type {const} */ (["rolls", "thrown", "tallies", "answers"])) {
    game[part] = Object.fromEntries(Object.entries(game[part]).map(([key, value]) => [renamed(key), value]));
  }
  game.captives = game.captives.map((each) => ({ ...each, of: presentName(each.of), by: presentName(each.by) }));
  for (const part of /** @type {const} */ (["gangs", "winners", "beaten"])) game[part] = game[part].map(presentName);
}

/** Move a game to today's tables and today's form of its challenge. What the player chose instead of it stays.
 * @param {Game} game */
export function takeToday(game) {
  const [was, now] = [playOf(game).challenge, challengeToday(game)];
  renameGangs(game);
  if (was && now) {
    const absent = was.gangs.map(presentName).filter((gang) => !game.gangs.includes(gang));
    game.gangs = now.gangs.filter((gang) => !absent.includes(gang));
    if (game.scenario === was.scenario) game.scenario = now.scenario;
    if (game.at === was.at) game.at = now.at;
    game.challenge = now.id;
  }
  return Object.assign(game, { version: present.version, cycle: present.cycle });
}

/** Return a game as it would be today, if that differs and it can be moved there. @param {Play} play */
export function playToday(play) {
  const { game } = play;
  if (game.version === present.version || (game.cycle !== present.cycle && !challengeToday(game))) return undefined;
  const today = playOf(takeToday(structuredClone(game)));
  /** @param {Play} each */
  const told = ({ game: { cycle, scenario, at, gangs }, setting }) => {
    // What the gangs at other tables can lose is no part of this game.
    const { seizure } = setting.form;
    const own = seizure && { ...seizure, among: seizure.among.filter(([gang]) => gangs.includes(gang)) };
    return JSON.stringify([cycle, scenario, at, gangs, { ...setting, form: { ...setting.form, seizure: own } }]);
  };
  return today.place.name === today.game.at && told(today) !== told(play) ? today : undefined;
}

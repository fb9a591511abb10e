// The games on this phone: storing them, and dropping them once the site has what they sent.
// Each game is stored under its own key, and so are the tables that it began with.
import { arrivalsOf } from "./arrival.js";
import { byId, forget, isUnstored, recall, remember, remembered } from "./page.js";
import { asRolled } from "./rolled.js";

const GAME = "game:";
const TABLES = "tables:";

/** Replace each reference, such as {"@": 3}, with the shared value that it stands for. The key of the list of shared
 * values stays as phones have stored it. @param {any} packed @returns {Tables} */
function unpacked({ shelf: shared, ...rest }) {
  /** @type {unknown[]} */
  const values = [];
  /** @param {any} value @returns {any} */
  const filled = (value) => {
    if (Array.isArray(value)) return value.map(filled);
    if (!value || typeof value !== "object") return value;
    if ("@" in value) return values[value["@"]];
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, filled(inner)]));
  };
  for (const each of shared) values.push(filled(each));
  return filled(rest);
}

const packedTables = JSON.parse(byId("tables").textContent ?? "");
/** The site's tables, as they were when this page was loaded. */
export const present = unpacked(packedTables);
const knownTables = new Map([[present.version, present]]);

/** @param {Game} game */
function tablesOf({ version, cycle }) {
  const stored = !knownTables.has(version) && recall(TABLES + version);
  if (stored?.format === present.format) knownTables.set(version, unpacked(stored));
  // If the game's own tables were lost, today's stand in, but the game still counts for its own cycle.
  return knownTables.get(version) ?? { ...present, cycleName: present.cycleName.replace(/\d+$/, String(cycle)) };
}

/** @param {Game} game @param {Tables} tables @returns {Play} */
export function playOf(game, tables = tablesOf(game)) {
  const scenario = tables.scenarios.find(({ name }) => name === game.scenario) ?? tables.scenarios[0];
  const place = tables.places.find(({ name }) => name === game.at) ?? tables.places[0];
  const challenge = tables.challenges.find(({ id }) => id === game.challenge);
  return asRolled({ game, tables, challenge, scenario, place, setting: place.settings[scenario.column] });
}

const randomName = () => Math.random().toString(36).slice(2, 8).padEnd(6, "0");

/** Make a game. It is not stored until the player enters something.
 * @param {Partial<Game>} known @returns {Game} */
export function newGame(known = {}) {
  return {
    id: randomName(),
    version: present.version,
    cycle: present.cycle,
    began: 0,
    touched: 0,
    challenge: "",
    extra: false,
    scenario: present.onlyScenario ?? "",
    at: "",
    gangs: [],
    round: 1,
    rolls: {},
    thrown: {},
    draws: {},
    tallies: {},
    outcome: "",
    winners: [],
    beaten: [],
    captives: [],
    noCaptives: false,
    filled: false,
    answers: {},
    sent: "",
    wasSent: false,
    message: "",
    revision: 1,
    ...known,
  };
}

/** Make a challenge's game. Its id is the same in every tab. It differs if a played challenge was copied, id and all.
 * @param {Challenge} challenge */
export function gameFor({ id, scenario, at, gangs, rolls = {} }) {
  const played = present.results.filter(({ settles }) => settles === id).length;
  // A phone may still hold a game of an earlier campaign at this address.
  const whose = [...present.campaign].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 46656, 0);
  return newGame({
    id: `${id}-${played}-${whose.toString(36)}`,
    challenge: id,
    scenario,
    at,
    gangs,
    rolls,
  });
}

/** @param {string} id @returns {Game | null} */
export function storedGame(id) {
  const stored = recall(GAME + id);
  // A game that an earlier release stored may lack some keys.
  return stored && newGame(stored);
}

/** List the stored games, with the one that was changed last first. */
export function storedGames() {
  const games = remembered(GAME).flatMap((key) => storedGame(key.slice(GAME.length)) ?? []);
  return games.sort((a, b) => b.touched - a.touched);
}

/** Say whether the browser has agreed to store a game. @param {Game} game */
export const isKept = (game) => !isUnstored(GAME + game.id);

/** Number a game among this phone's. The phone's name changes each cycle, so the public log cannot follow it about. */
function nextMessage() {
  const last = recall("phone");
  const { name, games } = last?.cycle >= present.cycle ? last : { name: randomName(), games: 0 };
  remember("phone", { cycle: Math.max(present.cycle, last?.cycle ?? 0), name, games: games + 1 });
  return `${name}-${games + 1}`;
}

/** Number the games that an earlier release stored, so that what they send can be told on the site too. */
export function numberOlderGames() {
  for (const game of storedGames().filter(({ message }) => !message)) {
    const filled = Object.keys(game.thrown).some((key) => key.startsWith("gains/"));
    remember(GAME + game.id, { ...game, filled, message: nextMessage() });
  }
}

/**
 * Change a game as it is stored now, and never an older copy, since another tab may have changed it.
 * @param {Game} shown @param {(game: Game) => unknown} change
 */
export function changeGame(shown, change) {
  const game = storedGame(shown.id) ?? structuredClone(shown);
  change(game);
  game.touched = Date.now();
  game.began ||= game.touched;
  game.message ||= nextMessage();
  game.stake = playOf(game).setting.at ?? "";
  // The game is stored before its tables: if there is room for only one, the game is what cannot be replaced.
  remember(GAME + game.id, game);
  const key = TABLES + game.version;
  if (game.version === present.version && !remembered(key).length) remember(key, packedTables);
  return game;
}

/** @param {Game} game */
export function dropGame(game) {
  forget(GAME + game.id);
  const needed = storedGames().map(({ version }) => TABLES + version);
  for (const key of remembered(TABLES)) if (!needed.includes(key)) forget(key);
}

/** @param {string[]} one @param {string[]} other */
export const sameGangs = (one, other) => one.length === other.length && one.every((gang) => other.includes(gang));

/** Find the site's result for each stored game, by the game's id. */
export const published = () => arrivalsOf(storedGames(), present);

/** @param {Game} game */
export const winnersOf = (game) =>
  game.outcome === "draw" ? [] : game.gangs.filter((gang) => game.winners.includes(gang));

/** Drop the games whose latest message has been filed, and return their results. */
export function dropArrived() {
  const arrivals = published();
  return storedGames().flatMap((game) => {
    const arrival = arrivals.get(game.id);
    if (arrival?.has !== "all") return [];
    dropGame(game);
    return [arrival.result];
  });
}

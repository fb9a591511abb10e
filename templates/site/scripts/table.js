// The companion's main script. It picks the screen for an address, and keeps that in step with what is stored.
// All that it knows of the rules is looked up in the tables that the build made.
import { captivesCard, outcomeCard, rewardsCard, storyCard } from "./after.js";
import { beforeCard, whichCard } from "./before.js";
import { actions, button, buttons, folds, notice } from "./controls.js";
import { diceCard, roundCard, rulesCard, scoreCard } from "./during.js";
import {
  changeGame,
  dropArrived,
  dropGame,
  gameFor,
  isKept,
  newGame,
  playOf,
  present,
  published,
  storedGame,
  storedGames,
} from "./games.js";
import { begunFor, gameLine, gameTitle, lobbyScreen } from "./lobby.js";
import { byId, element, myGang, onStorageChange, recall, remember } from "./page.js";
import { isCode, receivedScreen, resultText, sendCard } from "./send.js";

const screenBox = byId("companion");
const CARDS = {
  head: headCard,
  jumps: jumpsCard,
  which: whichCard,
  before: beforeCard,
  round: roundCard,
  score: scoreCard,
  rules: rulesCard,
  dice: diceCard,
  result: outcomeCard,
  captives: captivesCard,
  rewards: rewardsCard,
  story: storyCard,
  send: sendCard,
  foot: footCard,
};
const JUMPS = { before: "Set-up", round: "Rounds", result: "Result", send: "Send" };

/** The game on the screen, if it shows one. @type {Game | undefined} */
let shownGame;
/** What the first screen has to say about how it was reached. @type {HTMLElement[]} */
let lobbyNotices = [];
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

/** @param {string} words @param {PublishedResult} result */
const resultNotice = (words, { page, headline }) => notice(words, element("a", { href: page }, headline));

/** @param {Play} play */
function gameNotices({ game, tables, setting }) {
  const result = published().get(game.id);
  const late = game.cycle < present.cycle;
  const moved =
    game.cycle === present.cycle && JSON.stringify(playOf(game, present).setting) !== JSON.stringify(setting);
  const catchUp = () => actions.change((now) => Object.assign(now, { version: present.version }));
  const waits = `${present.cycleName} has opened since. This game counts for ${tables.cycleName}, as a late result.`;
  return [
    !isKept(game) &&
      notice("This browser will not store the game. Keep this page open until you have sent the result."),
    result && resultNotice("The site has a result for this game: ", result),
    late && !result && notice(waits),
    moved &&
      !result &&
      notice("The site has changed since this game began. It keeps its own setting. ", button("Use today's", catchUp)),
    setting.form.kind?.notice && notice(setting.form.kind.notice),
  ];
}

/** @param {Play} play */
function headCard(play) {
  const { game } = play;
  const results = published();
  const others = storedGames().filter(
    ({ id, sent, outcome }) => id !== game.id && outcome && !sent && !results.has(id),
  );
  return element(
    "div",
    {},
    element(
      "p",
      {},
      element("a", { href: "#games" }, "All games"),
      others.length && ` · ${others.length} more to send`,
    ),
    element("h2", { className: "name" }, gameTitle(game)),
    element("p", { className: "where" }, gameLine(play)),
    ...gameNotices(play),
  );
}

function jumpsCard() {
  const jumps = Object.entries(JUMPS).map(([id, label]) =>
    button(label, () => byId(byId(id).hidden ? "which" : id).scrollIntoView(), { ariaLabel: `Go to ${label}` }),
  );
  return element("p", { className: "jumps" }, ...jumps);
}

/** @param {Play} play */
function footCard({ game }) {
  const throwAway = () => {
    if (!confirm("Throw this game away, with its rolls and its result?")) return;
    dropGame(game);
    location.replace("#games");
  };
  return game.began > 0 && buttons(button("Throw this game away", throwAway));
}

function keepAwake() {
  const wanted = shownGame && !shownGame.sent && !document.hidden;
  if (wanted) {
    // It may be refused, as on a low battery. Safari has it from iOS 16.4.
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => {
      wakeLock = undefined;
      return undefined;
    });
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}

/** @param {Game} game @param {HTMLElement} [typing] */
function drawGame(game, typing) {
  if (!screenBox.querySelector("#head")) {
    screenBox.replaceChildren(...Object.keys(CARDS).map((id) => element("div", { id })));
  }
  const play = playOf(game);
  for (const [id, make] of Object.entries(CARDS)) {
    if (typing && byId(id).contains(typing)) continue;
    const made = make(play);
    byId(id).replaceChildren(made || "");
    byId(id).hidden = !made;
  }
}

/** The control that was used last. Safari gives a tapped button no focus. @type {HTMLElement | null} */
let lastUsed = null;

/** Redraw the screen. The control in use stays under the thumb, and keeps its focus.
 * @param {HTMLElement} [typing] */
function draw(typing) {
  const hash = location.hash.slice(1);
  const used = lastUsed?.isConnected ? lastUsed : null;
  const [top, focused] = [used?.getBoundingClientRect().top, used === document.activeElement];
  if (shownGame) drawGame(shownGame, typing);
  else {
    const parts = isCode(hash) ? receivedScreen(hash) : [...lobbyNotices, ...lobbyScreen()];
    screenBox.replaceChildren(...parts.flatMap((part) => part || []));
  }
  lastUsed = used && screenBox.querySelector(`[data-key="${CSS.escape(used.dataset.key ?? "")}"]`);
  if (lastUsed && top !== undefined) scrollBy(0, lastUsed.getBoundingClientRect().top - top);
  if (focused) lastUsed?.focus({ preventScroll: true });
  keepAwake();
}

/** Return a challenge's stored game, or else a new one for it. @param {Challenge | undefined} challenge */
const gameOf = (challenge) => challenge && (begunFor(challenge) ?? gameFor(challenge));

/** List the games that are being played or wait to be sent, the likeliest to be meant first. */
function unfinishedGames() {
  const results = published();
  const games = storedGames().filter(({ id, sent }) => !sent && !results.has(id));
  // A challenge that was only looked at is not stored, but may still be the game that is meant.
  const viewed = gameOf(present.challenges.find(({ id }) => id === recall("viewed")));
  const unbegun = viewed && !viewed.began ? [viewed] : [];
  return [...games.filter(({ cycle }) => cycle === present.cycle), ...unbegun, ...games];
}

/** Find the game for a link to a challenge, or leave a notice that says why there is none. @param {string} id */
function gameBehindLink(id) {
  const game =
    gameOf(present.challenges.find((each) => each.id === id)) ?? storedGames().find((g) => g.challenge === id);
  const result = present.results.filter(({ settles }) => settles === id).pop();
  const gone = notice("That challenge is no longer open. If you played it all the same, enter it as another game.");
  if (!game && !lobbyNotices.length)
    lobbyNotices = [result ? resultNotice("That game has been played: ", result) : gone];
  return game;
}

/** @param {string} hash @returns {Game | undefined} */
function gameAt(hash) {
  const [, kind, id] = hash.match(/^(play|game|at|scenario)-(.*)/) ?? [];
  if (kind === "game") return gameBehindLink(hash);
  if (kind === "play") {
    const game = storedGame(id) ?? undefined;
    if (!game && !lobbyNotices.length) lobbyNotices = [notice("That game is not on this phone any more.")];
    return game;
  }
  if (hash === "games" || isCode(hash)) return undefined;
  if (!kind && hash !== "new") return unfinishedGames()[0];
  if (present.ended) return undefined;
  const mine = present.gangs.filter(({ name }) => name === myGang()).map(({ name }) => name);
  if (!kind) return newGame({ gangs: mine });
  const key = kind === "at" ? "at" : "scenario";
  const name = (kind === "at" ? present.places : present.scenarios).find((each) => each.id === id)?.name ?? "";
  const running = unfinishedGames().find((game) => name && game[key] === name && !game.outcome);
  const called = kind === "scenario" && present.called.some(([, scenario]) => scenario === id);
  const challenge = present.challenges.find(({ scenario }) => called && scenario === name);
  return running ?? gameOf(challenge) ?? newGame({ [key]: name, gangs: mine });
}

/** Put the game's own id in the address, so that Back and Reload lead to it whatever is published later. */
function pinAddress() {
  const unbegun = shownGame?.challenge ? `#${shownGame.challenge}` : location.hash;
  const hash = shownGame?.began ? `#play-${shownGame.id}` : shownGame ? unbegun : "#games";
  if (hash !== location.hash && !isCode(location.hash.slice(1))) history.replaceState(null, "", hash);
}

function followAddress() {
  folds.clear();
  lastUsed = null;
  shownGame = gameAt(location.hash.slice(1));
  remember("viewed", shownGame?.challenge ?? "");
  pinAddress();
  draw();
}

function catchUpWithStorage() {
  const stored = shownGame && storedGame(shownGame.id);
  if (shownGame?.began && !stored) return followAddress();
  // A needless redraw would close an open list, and take the cursor out of a field.
  if (shownGame && (!stored || stored.touched === shownGame.touched)) return keepAwake();
  shownGame = stored ?? undefined;
  pinAddress();
  draw();
}

/** Reload if the site has changed. Phones keep a tab for weeks, and a new game must use the present cycle's rules. */
async function catchUpWithSite() {
  if (document.hidden || shownGame?.began || location.protocol === "file:") return;
  const response = await fetch(location.pathname, { cache: "no-cache" }).catch(() => undefined);
  const page = response?.ok ? await response.text() : "";
  if (page.includes('id="tables"') && !page.includes(present.version) && !shownGame?.began) location.reload();
}

actions.redraw = draw;
actions.change = (change, typing) => {
  if (!shownGame) return;
  shownGame = changeGame(shownGame, (game) => {
    change(game);
    if (game.sent && game.sent !== resultText(playOf(game))) game.sent = "";
  });
  pinAddress();
  draw(typing);
};

for (const type of ["click", "input", "focusin"]) {
  const note = (/** @type {Event} */ { target }) => {
    lastUsed = /** @type {HTMLElement} */ (target).closest("[data-key]");
  };
  screenBox.addEventListener(type, note, true);
}
addEventListener("hashchange", () => {
  // The link that skips to the page's text names no game.
  if (location.hash === "#_main") return pinAddress();
  lobbyNotices = [];
  followAddress();
  scrollTo(0, 0);
});
document.addEventListener("visibilitychange", keepAwake);
document.addEventListener("visibilitychange", catchUpWithSite);
onStorageChange(catchUpWithStorage);
lobbyNotices = dropArrived().map((result) => resultNotice("Your result is on the site: ", result));
followAddress();

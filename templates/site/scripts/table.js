// The companion's main script. It picks the screen for an address, and keeps that in step with what is stored.
// All that it knows of the rules is looked up in the tables that the build made.
import { captivesCard, outcomeCard, rewardsCard, storyCard } from "./after.js";
import { gamesToSend } from "./arrival.js";
import { beforeCard, whichCard } from "./before.js";
import { deckOf } from "./claimed.js";
import { actions, button, buttons, folds, markMistakes, notice } from "./controls.js";
import { diceCard, roundCard, rulesCard, scoreCard } from "./during.js";
import { siteState, wasReloaded } from "./fresh.js";
import {
  changeGame,
  dropArrived,
  dropGame,
  gameFor,
  isKept,
  newGame,
  numberOlderGames,
  playOf,
  present,
  published,
  storedGame,
  storedGames,
} from "./games.js";
import { handCard } from "./hand.js";
import { gameLine, gameTitle, lobbyScreen } from "./lobby.js";
import { byId, element, myGang, onStorageChange, recall, remember } from "./page.js";
import { typingMistakes } from "./result.js";
import { followScore } from "./rewards.js";
import { seizingCard } from "./seizing.js";
import { isCode, receivedScreen, resultText, sendCard } from "./send.js";
import { begunFor, challengeToday, playToday, takeToday } from "./today.js";

const screenBox = byId("companion");
const CARDS = {
  head: headCard,
  jumps: jumpsCard,
  which: whichCard,
  before: beforeCard,
  hand: handCard,
  round: roundCard,
  score: scoreCard,
  rules: rulesCard,
  dice: diceCard,
  result: outcomeCard,
  captives: captivesCard,
  rewards: rewardsCard,
  seizing: seizingCard,
  story: storyCard,
  send: sendCard,
  foot: footCard,
};
const JUMPS = { before: "Set-up", hand: "Cards", round: "Rounds", result: "Result", send: "Send" };

/** The game on the screen, if it shows one. @type {Game | undefined} */
let shownGame;
/** What the first screen has to say about how it was reached. @type {HTMLElement[]} */
let lobbyNotices = [];
/** The link to a challenge that these tables lack, while the host is asked for newer ones. */
let soughtLink = "";
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

/** @param {string} words @param {PublishedResult} result */
const resultNotice = (words, { page, headline }) => notice(words, element("a", { href: page }, headline));

/** Say what the site has of a game, and what it lacks. @param {Play} play @param {Arrival} arrival */
function arrivalNotice({ game, tables }, { result, has }) {
  if (has === "all") return resultNotice("Your game is on the site: ", result);
  const shown = resultNotice("The site has a result for this game: ", result);
  const what = has === "earlier" ? "Your latest changes are" : "What you sent is";
  const advice = game.sent ? `It stays here until the ${tables.words.arbitrator} has filed it.` : "Send it again.";
  const more =
    has === "earlier" || game.wasSent ? `${what} not in it yet. ${advice}` : "There is no need to send yours.";
  shown.append(element("span", { className: "under" }, more));
  return shown;
}

/** Say how the site has moved on since a game began, and offer to follow it. @param {Play} play */
function changeNotice(play) {
  const { game, tables } = play;
  const today = playToday(play);
  const isLate = game.cycle < present.cycle;
  const late = `This game counts for ${tables.cycleName}, as a late result.`;
  if (!today || game.sent) return isLate && notice(`${present.cycleName} has opened since. ${late}`);
  const text = isLate
    ? `This challenge has been carried over to ${present.cycleName}. ${late} If you are playing it afresh, use today's.`
    : "The site has changed since this game began. It keeps its own setting.";
  const now = element("span", { className: "under" }, `Today: ${gameTitle(today.game)} · ${gameLine(today)}`);
  return notice(
    text,
    now,
    button("Use today's", () => actions.change(takeToday)),
  );
}

/** @param {Play} play */
function gameNotices(play) {
  const { game, setting } = play;
  const arrival = published().get(game.id);
  return [
    !isKept(game) &&
      notice("This browser will not store the game. Keep this page open until you have sent the result."),
    arrival ? arrivalNotice(play, arrival) : changeNotice(play),
    setting.form.kind?.notice && notice(setting.form.kind.notice),
  ];
}

/** @param {Play} play */
function headCard(play) {
  const { game } = play;
  const others = gamesToSend(storedGames(), present).filter(({ id }) => id !== game.id);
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

/** @param {Play} play */
function jumpsCard(play) {
  const places = Object.entries(JUMPS).filter(([id]) => id !== "hand" || deckOf(play));
  const jumps = places.map(([id, label]) =>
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
  markMistakes(screenBox, typingMistakes(play));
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
  return [...games.filter((game) => game.cycle === present.cycle || challengeToday(game)), ...unbegun, ...games];
}

/** Find the game for a link to a challenge, or leave a notice that says why there is none. @param {string} id */
function gameBehindLink(id) {
  const game =
    gameOf(present.challenges.find((each) => each.id === id)) ?? storedGames().find((g) => g.challenge === id);
  const result = present.results.filter(({ settles, game }) => settles === id || game === id).pop();
  if (game || lobbyNotices.length) return game;
  if (result) lobbyNotices = [resultNotice("That game has been played: ", result)];
  else [lobbyNotices, soughtLink] = [[notice("Looking for that challenge…")], id];
  return undefined;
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
  if (hash !== location.hash && !soughtLink && !isCode(location.hash.slice(1))) history.replaceState(null, "", hash);
}

function followAddress() {
  folds.clear();
  [lastUsed, soughtLink] = [null, ""];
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

/** Reload if the site has changed, since a new game must use today's rules. Else say why a link leads nowhere.
 * @param {boolean} isFresh Whether the page has only just come from the host. */
async function catchUpWithSite(isFresh = false) {
  if (shownGame?.began) return;
  const sought = soughtLink;
  const state = isFresh ? "same" : await siteState();
  if (state === "newer" && !shownGame?.began) return location.reload();
  if (!sought || sought !== soughtLink) return;
  const gone = "That challenge is no longer open. If you played it all the same, enter it as another game.";
  const unknown = "This phone cannot reach the site to fetch that challenge. Try again, or enter it as another game.";
  [lobbyNotices, soughtLink] = [[notice(state === "same" ? gone : unknown)], ""];
  if (state === "same") pinAddress();
  draw();
}

actions.redraw = draw;
actions.change = (change, typing) => {
  if (!shownGame) return;
  shownGame = changeGame(shownGame, (game) => {
    const before = resultText(playOf(game));
    change(game);
    followScore(game);
    // Any message that was on the screen may have been copied, so two that differ never share an id.
    if (before && before !== resultText(playOf(game))) Object.assign(game, { sent: "", revision: game.revision + 1 });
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
  if (soughtLink) catchUpWithSite();
});
document.addEventListener("visibilitychange", keepAwake);
document.addEventListener("visibilitychange", () => document.hidden || catchUpWithSite());
onStorageChange(catchUpWithStorage);
numberOlderGames();
lobbyNotices = dropArrived().map((result) => resultNotice("Your game is on the site: ", result));
followAddress();
catchUpWithSite(wasReloaded);

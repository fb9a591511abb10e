// Sending a result to the Arbitrator, and showing a result that somebody opens from its link.
import { CODE_START, codeOf, LONGEST_MESSAGE, parcelIn } from "./code.js";
import { actions, button, buttons, card, facts, folded, notice } from "./controls.js";
import { scoreSentence } from "./during.js";
import { entryText } from "./entry.js";
import { present, sameGangs } from "./games.js";
import { element, isOnline } from "./page.js";
import { followsScore, parcelOf, resultGaps, resultProblem, resultSentence } from "./result.js";
import { outdatedGains } from "./rewards.js";
import { leadersOf } from "./score.js";

const LONGEST_SENTENCE = 300;

/** Write the chat message: a plain sentence, then the link or the code.
 * @param {Parcel} parcel @param {Tables} tables */
function messageOf(parcel, tables) {
  const letters = [...`${tables.campaign}, ${tables.cycleName}: ${resultSentence(parcel[3], tables)}`];
  const sentence = letters.slice(0, LONGEST_SENTENCE).join("") + (letters.length > LONGEST_SENTENCE ? "…" : "");
  const address = present.url ?? (isOnline ? location.origin + location.pathname : "");
  // An invisible space after each @ stops a name like "@everyone" from alerting the whole chat.
  return `${sentence.replaceAll("@", "@\u200b")}\n${address && `${address}#`}${codeOf(parcel)}`;
}

/** Return the result as text, by which a change is noticed. @param {Play} play */
export const resultText = (play) => (resultProblem(play) ? "" : JSON.stringify([play.game.challenge, parcelOf(play)]));

/** Make what is sent, with the ids by which the inbox knows the game and the phone finds its message on the site.
 * @param {Play} play @returns {Parcel} */
function parcelWithIds(play) {
  const { game, challenge } = play;
  const [campaign, cycle, label, entry] = parcelOf(play);
  const messages = [`${game.message}-${game.revision}`];
  // The challenges of an earlier release have no id, so only their label says that the game was one.
  if (!challenge?.game) return [campaign, cycle, label, { ...entry, messages }];
  return [campaign, cycle, "", { ...entry, game: challenge.game, messages }];
}

/** How the last tap on Send or Copy went. */
let sendingNote = "";

/** @param {Play} play @param {string} note */
function markSent(play, note) {
  sendingNote = note;
  actions.change((game) =>
    Object.assign(game, { sent: game.revision === play.game.revision ? resultText(play) : "", wasSent: true }),
  );
  sendingNote = "";
}

/** Make a box of text, with a function that copies it.
 * @param {string} label @param {string} text @param {() => void} copied */
function copyable(label, text, copied) {
  const box = element("textarea", { readOnly: true, value: text, rows: Math.min(12, text.split("\n").length + 3) });
  const hint = element("span", { role: "status" });
  // Copying by hand counts too. It is reported a moment later, or a redraw would remove the box before it is read.
  box.oncopy = () => box.selectionEnd - box.selectionStart >= text.trim().length && setTimeout(copied);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      copied();
    } catch {
      // Browsers give the clipboard only to secure pages.
      box.select();
      hint.textContent = "Selected. Copy it from here.";
    }
  };
  return { copy, hint, field: element("label", { className: "field" }, element("span", {}, label), box) };
}

/** Say where the result and the score disagree. Players may overrule the score. @param {Play} play */
function scoreGaps(play) {
  const isOverruled = leadersOf(play).length && !followsScore(play);
  return [...(isOverruled ? [`By the score, ${scoreSentence(play)}.`] : []), ...outdatedGains(play)];
}

/** @param {Play} play @param {Parcel} parcel */
function messagePart(play, parcel) {
  const { game, tables } = play;
  const text = messageOf(parcel, tables);
  if (text.length > LONGEST_MESSAGE) {
    const over = text.length - LONGEST_MESSAGE;
    const advice = parcel[3].report ? `Shorten the story by about ${over} letters, or send` : "Send";
    return [element("p", { className: "empty" }, `This is too long for one chat message. ${advice} it as plain text.`)];
  }
  const { copy, hint, field } = copyable("The message", text, () => markSent(play, "Copied. Paste it into your chat."));
  const share = () =>
    navigator.share({ text }).then(
      () => markSent(play, "Sent."),
      (error) => (error.name === "AbortError" ? undefined : copy()),
    );
  const gaps = [...scoreGaps(play), ...resultGaps(play)].map((gap) => element("li", {}, gap));
  const label = game.sent ? "Send again" : gaps.length ? "Send anyway" : "Send";
  const sharing = "share" in navigator;
  return [
    gaps.length && element("ul", { className: "rule gaps" }, ...gaps),
    buttons(
      button(label, sharing ? share : copy, { main: !game.sent, key: "send" }),
      sharing && button("Copy", copy),
      hint,
    ),
    field,
  ];
}

/** @param {Play} play */
export function sendCard(play) {
  const { game, tables } = play;
  const title = `For the ${tables.words.arbitrator}`;
  const problem = resultProblem(play);
  if (problem) return card(title, element("p", { className: "empty" }, problem));
  const parcel = parcelWithIds(play);
  const text = entryText(`${tables.campaign}, ${tables.cycleName}`, parcel[3]);
  const yaml = copyable("The entry", text, () => markSent(play, "Copied the text."));
  const message = messagePart(play, parcel);
  const kept = "It stays on this phone until the site has it.";
  return card(
    title,
    element("p", { className: "where" }, resultSentence(parcel[3], tables)),
    game.sent && element("p", { className: "rule", role: "status" }, `${sendingNote || "Sent or copied."} ${kept}`),
    ...message,
    folded(
      `yaml/${message.length === 1}`,
      ["As plain text, with no link"],
      [yaml.field, buttons(button("Copy the text", yaml.copy), yaml.hint)],
      message.length === 1,
    ),
  );
}

/** @param {unknown} value @returns {string} */
function plainText(value) {
  if (!value || typeof value !== "object") return String(value);
  const nested = Object.values(value).some((inner) => typeof inner === "object");
  /** @param {[string, unknown]} pair */
  const told = ([key, inner]) => {
    const label = Array.isArray(value) || key === "fighter" ? "" : `${key.replaceAll("_", " ")}${nested ? ":" : ""} `;
    return label + plainText(inner);
  };
  return (
    Object.entries(value)
      .map(told)
      .join(nested ? "\n" : ", ") || "none"
  );
}

/** Show the result in a link. Anybody can make a link, so it is shown only as text, and none of it is stored.
 * @param {string} code */
export function receivedScreen(code) {
  try {
    const [campaign, cycle, , entry] = parcelIn(code);
    const told = [Object.keys(entry)[0], "at", "gangs", "winner", "draw", "as_played", "game", "messages"];
    /** @type {[string, Node][]} */
    const rows = Object.entries(entry)
      .filter(([key]) => !told.includes(key))
      .map(([key, value]) => [key.replaceAll("_", " "), document.createTextNode(plainText(value))]);
    const [id] = [entry.messages].flat();
    const logged =
      present.results.find(({ messages }) => messages?.includes(String(id))) ??
      present.results.find(
        (result) => result.cycle === cycle && result.at === (entry.at ?? "") && sameGangs(result.gangs, entry.gangs),
      );
    const { copy, hint, field } = copyable("Its link", location.href, () => hint.replaceChildren("Copied."));
    const shown = card(
      "A result that was sent",
      element("p", { className: "label" }, `${campaign}, ${present.words.cycle} ${cycle}`),
      element("p", { className: "where" }, resultSentence(entry, present)),
      facts(rows),
      field,
      buttons(button("Copy", copy), hint),
    );
    shown.classList.add("received");
    const warning = `This is only what the link says. It counts once the ${present.words.arbitrator} has filed it.`;
    return [
      notice(element("b", {}, "Not yet confirmed. "), warning),
      logged && notice("The site has this: ", element("a", { href: logged.page }, logged.headline)),
      shown,
    ];
  } catch {
    return [notice("This link is cut short or damaged. Ask for the result to be sent again.")];
  }
}

/** @param {string} hash */
export const isCode = (hash) => hash.startsWith(CODE_START);

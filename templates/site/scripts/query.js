// Reading a query against the index's directory: which of the site's words each typed word may mean, and so which
// pieces of the index are worth fetching. site/search_index.py describes the directory.
import { foldText, formsOf, joined, wordsOf } from "./words.js";

export const ARTICLES = ["the", "a", "an", "of"];
/** A word's points are its closeness times the weight of the place where it stands. */
export const [IN_TITLE, IN_KIND, IN_TEXT] = [100, 3, 1];
const [SAME, STARTS, TYPO] = [4, 2, 1];
const MOST_TERMS = 8;
/** How many pieces that lack one of the words are worth a look. */
const MOST_NEAR_PIECES = 4;

/**
 * @typedef {ReturnType<typeof vocabularyOf>} Vocabulary
 * @typedef {{sure: Map<string, number>, guessed: Map<string, number>, word: string}} Term
 *   One typed word, with the closeness of each word that it may mean. A word that the site has may still be a typo
 *   for one in a title, but that is only `guessed`, and counts if the rest of the query fits the title too.
 * @typedef {{terms: Term[], phrase: string, isLong: boolean}} Query
 *   `phrase` is all its words in order. A query of three or more `isLong`, and may well be a quotation.
 */

/** Read one of the directory's tables of words. @param {WordTable} table */
export function vocabularyOf([spelt, encoded]) {
  const [words, columns] = [foldText(spelt).split(" "), atob(encoded)];
  /** The table's rows for each form of a word. @type {Map<string, number[]>} */
  const rows = new Map();
  for (const [row, word] of words.entries()) {
    for (const form of new Set(formsOf(word))) if (!rows.get(form)?.push(row)) rows.set(form, [row]);
  }
  /** @param {string} word @param {number} piece */
  const isIn = (word, piece) =>
    rows.get(word)?.some((row) => columns.charCodeAt((piece >> 3) * words.length + row) & (1 << (piece & 7)));
  return { words: [...rows.keys()], isIn };
}

/** Return the closeness of the closest of the words that a term may mean, among those that pass a test.
 * @param {Map<string, number>} meant @param {(word: string) => unknown} isThere */
export function closest(meant, isThere) {
  let best = 0;
  for (const [word, closeness] of meant) if (closeness > best && isThere(word)) best = closeness;
  return best;
}

/** Say whether one letter is wrong, missing, extra or swapped, in the word or in its start.
 * @param {string} typed @param {string} word */
function isTypo(typed, word) {
  if (typed.length < 2 || (typed.length < 4 && word.length > typed.length + 1) || /^\d+$/.test(typed)) return false;
  let n = 0;
  while (n < typed.length && typed[n] === word[n]) n++;
  const rest = typed.slice(n + 1);
  const missing = word.startsWith(typed.slice(n), n + 1);
  const swapped = typed[n] === word[n + 1] && typed[n + 1] === word[n] && word.startsWith(typed.slice(n + 2), n + 2);
  // With one of only two letters wrong, too many words would fit.
  return missing || (typed.length > 2 && (swapped || word.startsWith(rest, n + 1) || word.startsWith(rest, n)));
}

/** @param {string} word @param {string[]} compounds @param {Vocabulary} titles @param {Vocabulary} texts */
function termOf(word, compounds, titles, texts) {
  /** @type {Term} */
  const term = { word, sure: new Map(), guessed: new Map() };
  const all = [...titles.words, ...texts.words];
  for (const each of all) {
    if (each === word || compounds.includes(each)) term.sure.set(each, SAME);
    else if (each.startsWith(word)) term.sure.set(each, STARTS);
  }
  const [typos, among] = term.sure.size || word.length < 3 ? [term.guessed, titles.words] : [term.sure, all];
  for (const each of among) if (!term.sure.has(each) && isTypo(word, each)) typos.set(each, TYPO);
  return term;
}

/** Part a word that is two words of titles run together, such as "pitchblack". The second may be unfinished.
 * @param {string} word @param {Vocabulary} titles */
function parted(word, titles) {
  for (let n = word.length - 1; n > 1; n--) {
    const [first, second] = [word.slice(0, n), word.slice(n)];
    if (titles.words.includes(first) && titles.words.some((each) => each.startsWith(second))) return [first, second];
  }
  return [];
}

/** @param {string} text @param {Vocabulary} titles @param {Vocabulary} texts @returns {Query} */
export function queryOf(text, titles, texts) {
  const typed = wordsOf(text).slice(0, MOST_TERMS);
  const meaningful = typed.filter((word) => !ARTICLES.includes(word));
  const terms = (meaningful.length ? meaningful : typed).flatMap((word, n, words) => {
    const compounds = [joined(words[n - 1] ?? "", word), joined(word, words[n + 1] ?? "")];
    const term = termOf(word, compounds, titles, texts);
    const parts = term.sure.size ? [] : parted(word, titles);
    return parts.length ? parts.map((part) => termOf(part, [], titles, texts)) : [term];
  });
  return { terms, phrase: ` ${typed.join(" ")}`, isLong: typed.length > 2 };
}

/** List the pieces that may have hits, each with the best score that one could get, and the most promising first.
 * @param {Query} query @param {number} count @param {Vocabulary} titles @param {Vocabulary} texts */
export function piecesFor({ terms }, count, titles, texts) {
  const pieces = Array.from({ length: count }, (_, number) => {
    const found = terms.map(({ sure, guessed }) => [
      IN_TITLE * closest(sure, (word) => titles.isIn(word, number)),
      IN_TEXT * closest(sure, (word) => texts.isIn(word, number)),
      IN_TITLE * closest(guessed, (word) => titles.isIn(word, number)),
    ]);
    const titled = found.filter(([inTitle]) => inTitle).length;
    const points = found.map(([inTitle, inText, guess]) => Math.max(inTitle, inText, titled ? guess : 0));
    const lacking = points.filter((each) => !each).length;
    // A topic whose whole name is most of the query is a hit too, as "Bad Air" is for "bad air rule".
    const mayAnswer = !lacking || titled >= Math.max(1, terms.length - 2);
    return { number, lacking, mayAnswer, score: points.reduce((a, b) => a + b, 0) };
  }).sort((a, b) => +b.mayAnswer - +a.mayAnswer || b.score - a.score);
  const near = pieces.filter(({ lacking, mayAnswer }) => lacking && (mayAnswer || (lacking === 1 && terms.length > 2)));
  return pieces.filter((piece) => !piece.lacking || near.slice(0, MOST_NEAR_PIECES).includes(piece));
}

// Running a search: fetching the pieces of the index that a query needs, and making links of the hits.
// This script comes with the index's directory, which the search box loads when it is first used.
import { element, loadScript, root } from "./page.js";
import { piecesFor, queryOf, vocabularyOf } from "./query.js";
import { hitsIn, preparedPage, ranked } from "./ranking.js";
import { foldText, formsOf } from "./words.js";

const HITS_AT_A_TIME = 12;
/** How many pieces are fetched in the hope of finding a long query word for word, once there are hits enough. */
const MOST_PIECES_FOR_A_QUOTE = 32;
const directory = window.searchDirectory;
const [titles, texts] = [directory.titles, directory.texts].map(vocabularyOf);
/** @type {Promise<import("./ranking.js").PreparedPage[]>[]} */
const fetched = [];
window.searchPieces = {};

/** @param {number} number */
function pagesIn(number) {
  const [name, version] = directory.pieces[number];
  fetched[number] ??= loadScript(`assets/search/${name}.js?v=${version}`).then(() =>
    window.searchPieces[name].map(preparedPage),
  );
  return fetched[number];
}

/**
 * Fetch pieces until no other could change the first `wanted` hits, and yield the hits so far after each batch.
 * `left` counts the pieces that have every word of the query and were not fetched.
 * @param {import("./query.js").Query} query @param {number} wanted
 */
async function* search(query, wanted) {
  const pieces = piecesFor(query, directory.pieces.length, titles, texts);
  /** @type {import("./ranking.js").Hit[][]} */
  const byPiece = [];
  /** @type {import("./ranking.js").Hit[]} */
  let hits = [];
  // The first batch is small, so that the likeliest hits show soon.
  for (let size = 2; ; size = 6) {
    const waiting = pieces.filter(({ number }) => !byPiece[number]);
    const unquoted = query.isLong && !hits[0]?.likely && pieces.length - waiting.length < MOST_PIECES_FOR_A_QUOTE;
    const needed = waiting.filter(({ lacking, mayAnswer, score }) => {
      if (!lacking) return unquoted || score > (hits[wanted - 1]?.score ?? 0);
      return mayAnswer && score > (hits[0]?.score ?? 0);
    });
    // The other pieces can hold only near misses, which are shown if no passage answers the whole query.
    const nearMisses = hits.some(({ whole }) => whole) ? [] : waiting.filter(({ lacking }) => lacking);
    const batch = (needed.length ? needed : nearMisses).slice(0, size);
    yield { hits, done: !batch.length, left: waiting.filter(({ lacking }) => !lacking).length };
    if (!batch.length) return;
    for (const [n, pages] of (await Promise.all(batch.map(({ number }) => pagesIn(number)))).entries()) {
      byPiece[batch[n].number] = pages.flatMap((page) => hitsIn(page, query));
    }
    hits = ranked(byPiece.flat());
  }
}

/** Mark the query's words in a text. An excerpt is cut to where most of them stand together.
 * @param {string} text @param {import("./query.js").Query} query @param {boolean} excerpt */
function marked(text, { terms }, excerpt) {
  const parts = text.split(/([\p{L}\p{N}\p{M}'’]+)/u);
  const termAt = parts.map((part, n) => {
    const forms = n % 2 ? formsOf(foldText(part)) : [];
    return terms.find(({ sure, guessed }) => forms.some((form) => sure.has(form) || (!excerpt && guessed.has(form))));
  });
  const together = termAt.map((term, n) => (term ? new Set(termAt.slice(n, n + 20)).size : 0));
  const best = together.reduce((first, count, n) => (count > together[first] ? n : first), 0);
  const start = excerpt ? Math.max(0, best - 10) : 0;
  const end = excerpt ? start + 44 : parts.length;
  const shown = parts.slice(start, end).map((part, n) => (termAt[start + n] ? element("mark", {}, part) : part));
  return [start ? "…" : "", ...shown, end < parts.length ? "…" : ""];
}

/** @param {SearchPassage} passage @param {import("./query.js").Query} query */
const linkTo = ([title, kind, address, text], query) =>
  element(
    "a",
    { href: root + address },
    element("b", {}, ...marked(title, query, false)),
    " ",
    element("span", { className: "when" }, kind),
    element("small", {}, ...marked(text, query, true)),
  );

window.hitsFor = async function* (text, kept) {
  const query = queryOf(text, titles, texts);
  if (!query.terms.length) return yield { passages: [], links: [], summary: "", hasMore: false };
  const wanted = kept.length + HITS_AT_A_TIME;
  for await (const { hits, done, left } of search(query, wanted)) {
    const found = [...new Set([...kept, ...hits.map(({ passage }) => passage)])];
    const count = found.length ? `${left ? "At least " : ""}${found.length} found` : "Nothing found.";
    const passages = found.slice(0, wanted);
    const links = passages.map((passage) => linkTo(passage, query));
    const hasMore = done && (left > 0 || found.length > wanted);
    yield { passages, links, summary: done ? count : "Searching…", hasMore };
  }
};

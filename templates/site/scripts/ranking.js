// Finding a query's hits in a piece of the search index, and putting hits in order.
import { ARTICLES, closest, IN_KIND, IN_TEXT, IN_TITLE } from "./query.js";
import { foldText, formsOf, wordsOf } from "./words.js";

/**
 * @typedef {import("./query.js").Query} Query
 * @typedef {ReturnType<typeof prepared>} Prepared
 * @typedef {{topics: Prepared[], sections: Prepared[]}} PreparedPage
 * @typedef {ReturnType<typeof scored>} Hit
 */

/** Split a passage into words, ready for any query. Only a topic's title counts as a title.
 * @param {SearchPassage} passage @param {boolean} isTopic */
function prepared(passage, isTopic) {
  const [title, kind, , text] = passage;
  /** @param {string} part */
  const testFor = (part) => {
    const forms = new Set(formsOf(foldText(part)));
    return (/** @type {string} */ word) => forms.has(word);
  };
  return {
    passage,
    isTopic,
    name: isTopic ? wordsOf(title).filter((word) => !ARTICLES.includes(word)) : [],
    inTitle: testFor(isTopic ? title : ""),
    inKind: testFor(isTopic ? kind : ""),
    inText: testFor(isTopic ? text : `${title} ${kind} ${text}`),
    line: ` ${wordsOf(`${title} ${text}`).join(" ")}`,
  };
}

/** @param {SearchPage} page @returns {PreparedPage} */
export const preparedPage = ([topics, sections]) => ({
  topics: topics.map((each) => prepared(each, true)),
  sections: sections.map((each) => prepared(each, false)),
});

/** Score one passage against a query. @param {Prepared} place @param {Query} query */
function scored({ passage, isTopic, name, inTitle, inKind, inText, line }, { terms, phrase, isLong }) {
  const titled = terms.filter(({ sure }) => closest(sure, inTitle)).length;
  const points = terms.map(({ sure, guessed }) =>
    Math.max(
      IN_TITLE * closest(sure, inTitle),
      IN_TITLE * (titled && closest(guessed, inTitle)),
      IN_KIND * closest(sure, inKind),
      IN_TEXT * closest(sure, inText),
    ),
  );
  const fromTitle = points.filter((each) => each >= IN_TITLE).length;
  const lacking = points.filter((each) => !each).length;
  // The query is this topic's whole name with a word or two more, such as "bad air rule".
  const named =
    titled >= Math.max(name.length, terms.length - 2, 1) &&
    name.every((each) => terms.some(({ word }) => word === each));
  const quoted = line.includes(phrase);
  return {
    passage,
    isTopic,
    points,
    quoted,
    score: points.reduce((a, b) => a + b),
    /** Whether the passage answers the whole query, and whether it nearly does. */
    whole: !lacking || named,
    near: lacking === 1 && terms.length > 2,
    /** Whether it is very likely what was meant: it has the query in its title, or a long query word for word. */
    likely: named || fromTitle === terms.length || (quoted && isLong),
    /** How many words of its title the query leaves out. */
    spare: fromTitle && Math.max(0, name.length - fromTitle),
  };
}

/** Order hits with the best first. @param {Hit} a @param {Hit} b */
export const byMerit = (a, b) =>
  +b.likely - +a.likely || b.score - a.score || a.spare - b.spare || +b.quoted - +a.quoted || +b.isTopic - +a.isTopic;

/** Find a page's hits: each topic that answers the query, or else the page's best passage if the page as a whole does.
 * @param {PreparedPage} page @param {Query} query @returns {Hit[]} */
export function hitsIn({ topics, sections }, query) {
  const all = [...topics, ...sections].map((each) => scored(each, query));
  const hits = all.filter(({ isTopic, whole, near }) => isTopic && (whole || near));
  const answers = hits.filter(({ whole }) => whole);
  const quote = query.isLong && all.find(({ quoted }) => quoted);
  if (quote && !quote.isTopic) return [...hits, quote];
  // A phrase may run on from one passage into the next.
  if (answers.length || !query.terms.every((_, n) => all.some(({ points }) => points[n]))) return hits;
  const [best] = all.sort((a, b) => +b.whole - +a.whole || byMerit(a, b) || a.passage[3].length - b.passage[3].length);
  return [...hits.filter((hit) => hit !== best), { ...best, near: false }];
}

/** Put hits in order. Near misses are kept only if no passage answers the whole query. @param {Hit[]} hits */
export const ranked = (hits) =>
  (hits.some(({ whole }) => whole) ? hits.filter(({ whole, near }) => whole || !near) : hits).sort(byMerit);

// Splitting text into the words that search compares. Case, accents and plurals make no difference, and a number is
// the same in digits as in words.

const WORD = /[\p{L}\p{N}]+/gu;
/** Letters that Unicode does not take apart into a plain letter and an accent. @type {Record<string, string>} */
const PLAIN_LETTERS = { ł: "l", ø: "o", đ: "d", ß: "ss", æ: "ae", œ: "oe", ı: "i", þ: "th", ð: "d" };
const SMALL_NUMBERS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const DIGITS = new Map([
  ...SMALL_NUMBERS.map((word, n) => /** @type {const} */ ([word, `${n}`])),
  ...TENS.map((word, n) => /** @type {const} */ ([word, `${n + 2}0`])),
]);
const HYPHENATED_NUMBER = new RegExp(`\\b(${TENS.join("|")})-(${SMALL_NUMBERS.slice(1, 10).join("|")})\\b`, "g");

/** Lower the case, and drop accents and apostrophes. @param {string} text */
export const foldText = (text) =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[łøđßæœıþð]/g, (letter) => PLAIN_LETTERS[letter]);

/** Return a folded word in the singular, or in digits if it is a number. @param {string} word */
function standard(word) {
  if (word.length < 4 || !word.endsWith("s")) return DIGITS.get(word) ?? word;
  return word
    .replace(/ies$/, "y")
    .replace(/(ss|x|ch|sh)es$/, "$1")
    .replace(/([^s])s$/, "$1");
}

/** List a text's words in order, each in its standard form. @param {string} text @returns {string[]} */
export const wordsOf = (text) => (foldText(text).match(WORD) ?? []).map(standard);

/** Join two neighbouring words into one: "pitch" and "black", or "20" and "2". @param {string} a @param {string} b */
export const joined = (a, b) => (/^[2-9]0$/.test(a) && /^[1-9]$/.test(b) ? a[0] + b : a + b);

/** List every form in which a folded text's words can be found. One is as spelt, so that "nin" leads to "nine".
 * @param {string} folded */
export function formsOf(folded) {
  const spelt = folded.match(WORD) ?? [];
  const numbers = folded.includes("ty-") ? [...folded.matchAll(HYPHENATED_NUMBER)] : [];
  return [...spelt, ...spelt.map(standard), ...numbers.map(([, tens, unit]) => joined(standard(tens), standard(unit)))];
}

addEventListener("DOMContentLoaded", () => {
  const SHOWN = 12;
  const WORD = /[\p{L}\p{N}]+/gu;
  // Letters that Unicode does not take apart into a plain letter and an accent.
  const PLAIN = { ł: "l", ø: "o", đ: "d", ß: "ss", æ: "ae", œ: "oe", ı: "i", þ: "th", ð: "d" };
  const input = document.getElementById("_search");
  const results = document.getElementById("_search-results");
  const box = input.parentNode;
  const { element } = site;
  let loading, hits, titles, texts;

  const fold = (text) => text.toLowerCase().normalize("NFD").replace(/[\p{M}'’]/gu, "").replace(/[łøđßæœıþð]/g, (c) => PLAIN[c]);
  const wordsOf = (text) => fold(text).match(WORD) || [];

  // Each word, with the hits that hold it.
  function invert(field) {
    const index = new Map();
    hits.forEach((hit, n) => {
      for (const word of wordsOf(hit[field])) {
        const holders = index.get(word);
        if (!holders) index.set(word, [n]);
        else if (holders[holders.length - 1] !== n) holders.push(n);
      }
    });
    return index;
  }

  function load() {
    loading ||= new Promise((resolve, reject) => {
      // No page names the index's version, or one edit would change every page. So it is always asked for afresh.
      const src = `${site.root}assets/search-index.js?${Date.now()}`;
      document.head.append(element("script", { src, charset: "utf-8", onload: resolve, onerror: reject }));
    }).then(() => {
      hits = window.searchIndex;
      titles = invert(0);
      texts = invert(3);
    }, () => {
      loading = null;
    });
    return loading;
  }

  // 3 for the word itself, 2 for its start, 1 for its start with one letter wrong, missing, extra or swapped.
  function closeness(term, word) {
    if (word.startsWith(term)) return word === term ? 3 : 2;
    if (term.length < 3 || (term.length === 3 && word.length > 4)) return 0;
    let n = 0;
    while (term[n] === word[n]) n++;
    const rest = term.slice(n + 1);
    const swapped = term[n] === word[n + 1] && term[n + 1] === word[n] && word.startsWith(term.slice(n + 2), n + 2);
    return +(swapped || word.startsWith(rest, n + 1) || word.startsWith(term.slice(n), n + 1) || word.startsWith(rest, n));
  }

  function scoresFor(term, matched) {
    const found = [];
    for (const [index, weight] of [[titles, 100], [texts, 1]]) {
      for (const [word, holders] of index) {
        const close = closeness(term, word);
        if (close) found.push({ word, holders, close, weight });
      }
    }
    // A typo is assumed only where nothing starts with what was typed.
    const least = found.some(({ close }) => close > 1) ? 2 : 1;
    const scores = new Map();
    for (const { word, holders, close, weight } of found) {
      if (close < least) continue;
      matched.add(word);
      for (const n of holders) scores.set(n, Math.max(scores.get(n) || 0, close * weight));
    }
    return scores;
  }

  function find(terms, matched) {
    const [first, ...others] = terms.map((term) => scoresFor(term, matched));
    // Of two titles that match as well, the one with fewer other words is likelier to be meant.
    const spare = (n) => hits[n][0].replace(/^The /, "").split(" ").length;
    return [...first.keys()]
      .filter((n) => others.every((scores) => scores.has(n)))
      .map((n) => [n, others.reduce((sum, scores) => sum + scores.get(n), first.get(n))])
      .sort(([a, x], [b, y]) => y - x || spare(a) - spare(b) || a - b)
      .map(([n]) => hits[n]);
  }

  function marked(text, matched, around) {
    const parts = text.split(/([\p{L}\p{N}\p{M}'’]+)/u);
    const isMatch = (part) => matched.has(fold(part));
    const start = around ? Math.max(0, parts.findIndex(isMatch) - 10) : 0;
    const end = around ? start + 44 : parts.length;
    const shown = parts.slice(start, end).map((part) => (isMatch(part) ? element("mark", {}, part) : part));
    return [start ? "…" : "", ...shown, end < parts.length ? "…" : ""];
  }

  function show(...children) {
    results.replaceChildren(...children);
    results.hidden = !children.length;
    box.classList.toggle("open", children.length > 0);
  }

  async function update() {
    await load();
    const terms = wordsOf(input.value).slice(0, 8);
    if (!terms.length) return show();
    if (!hits) return show(element("p", {}, "Search could not be loaded. Check your connection."));
    const matched = new Set();
    const found = find(terms, matched);
    show(
      element("p", {}, found.length ? `${found.length} found` : "Nothing found."),
      ...found.slice(0, SHOWN).map(([title, kind, address, text]) =>
        element("a", { href: site.root + address },
          element("b", {}, ...marked(title, matched)), " ",
          element("span", { className: "when" }, kind),
          element("small", {}, ...marked(text, matched, true)))),
    );
  }

  input.addEventListener("focus", update);
  input.addEventListener("input", update);
  box.addEventListener("keydown", async (event) => {
    const stops = [input, ...results.querySelectorAll("a")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      stops.at((stops.indexOf(event.target) + step) % stops.length).focus();
    } else if (event.key === "Escape") {
      input.value = "";
      event.target.blur();
      show();
    } else if (event.key === "Enter" && event.target === input) {
      await update();
      results.querySelector("a")?.click();
    }
  });
  const leave = (event) => box.contains(event.target) || show();
  addEventListener("focusin", leave);
  addEventListener("click", (event) => (event.target.closest("#_search-results a") ? (document.activeElement.blur(), show()) : leave(event)));
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target.matches("input, textarea, select")) return;
    event.preventDefault();
    input.focus();
  });
});

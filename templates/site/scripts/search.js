// The search box: its keys and clicks, and showing the hits as they come in. hits.js does the searching.
import { byId, element, loadScript } from "./page.js";

/** @type {Promise<unknown> | undefined} */
let loading;

export function startSearch() {
  const input = /** @type {HTMLInputElement} */ (byId("_search"));
  const results = byId("_search-results");
  const box = /** @type {HTMLElement} */ (input.parentNode);
  /** The number of the latest search. An earlier one stops as soon as it sees this. */
  let latest = 0;

  /** Fill the list. If a hit has the focus, the one in its position gets it. @param {HTMLElement[]} children */
  function show(...children) {
    const focused = [...results.children].indexOf(document.activeElement ?? box);
    results.replaceChildren(...children);
    results.hidden = !children.length;
    box.classList.toggle("open", children.length > 0);
    if (focused > 0) children[Math.min(focused, children.length - 1)]?.focus();
  }

  function close() {
    latest++;
    show();
  }

  /** @param {SearchPassage[]} passages */
  function moreButton(passages) {
    const button = element("button", { className: "button" }, "Show more");
    button.onclick = async (event) => {
      // The button is about to leave the box, and must not pass for a click outside it.
      event.stopPropagation();
      if (await update(passages)) results.querySelectorAll("a")[passages.length]?.focus();
    };
    return button;
  }

  /** Search for what is in the box, and say whether that search ran to its end. @param {SearchPassage[]} kept */
  async function update(kept = []) {
    const mine = ++latest;
    /** @param {string} text */
    const say = (text) => show(...(input.value ? [element("p", {}, text)] : []));
    try {
      if (!window.searchDirectory) say("Searching…");
      // No page names the directory's version, or one edit would change every page. So it is always fetched afresh.
      loading ??= loadScript(`assets/search-index.js?${Date.now()}`);
      await loading;
      if (mine !== latest) return false;
      for await (const { passages, links, summary, hasMore } of window.hitsFor(input.value, kept)) {
        if (mine !== latest) return false;
        show(...(summary ? [element("p", {}, summary)] : []), ...links, ...(hasMore ? [moreButton(passages)] : []));
      }
      return true;
    } catch {
      // The site may have been published again since, with other pieces. The next try starts from its directory.
      loading = undefined;
      if (mine === latest) say("Search could not be loaded. Check your connection, and try again.");
      return false;
    }
  }

  /** @param {Event} event */
  const targetOf = (event) => /** @type {HTMLElement} */ (event.target);

  input.addEventListener("focus", () => update());
  input.addEventListener("input", () => update());
  box.addEventListener("keydown", async (event) => {
    const stops = /** @type {HTMLElement[]} */ ([input, ...results.querySelectorAll("a, button")]);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      stops.at((stops.indexOf(targetOf(event)) + step) % stops.length)?.focus();
    } else if (event.key === "Escape") {
      input.value = "";
      targetOf(event).blur();
      close();
    } else if (event.key === "Enter" && event.target === input) {
      if (await update()) results.querySelector("a")?.click();
    }
  });
  addEventListener("focusin", (event) => box.contains(targetOf(event)) || close());
  addEventListener("click", (event) => {
    const followed = targetOf(event).closest("#_search-results a");
    if (followed) /** @type {HTMLElement} */ (document.activeElement).blur();
    if (followed || !box.contains(targetOf(event))) close();
  });
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || targetOf(event).matches("input, textarea, select")) return;
    event.preventDefault();
    input.focus();
  });
}

// Following changes that are made elsewhere, without losing what is being typed here.
import { all, announce, fit, one } from "./page.js";

let typed = "typed" in document.body.dataset;
let leaving = false;
let gone = false;

export function guardTyping() {
  document.addEventListener("input", (event) => {
    if (event.target instanceof Element && event.target.closest("form")) typed = true;
  });
  document.addEventListener("submit", (event) => {
    const files = all(HTMLInputElement, "[type=file]").flatMap((input) => [...(input.files ?? [])]);
    if (gone) alert("The desk has been closed, so this cannot be saved. Copy what you typed before you leave.");
    if (gone || !fit(files)) event.preventDefault();
    else leaving = true;
  });
  for (const cancel of all(HTMLElement, "form:not(#editor) a.quiet")) {
    cancel.addEventListener("click", () => {
      leaving = true;
    });
  }
  addEventListener("pageshow", () => {
    leaving = false;
  });
  // Choices are soon made again. Prose and a table of names are not.
  addEventListener("beforeunload", (event) => {
    const texts = all(HTMLTextAreaElement, "form textarea:not([readonly])");
    const cells = all(HTMLInputElement, "[data-grid] [type=text]");
    const unsaved = (/** @type {HTMLTextAreaElement} */ box) =>
      box.value !== box.defaultValue || ("typed" in document.body.dataset && box.value);
    if (!leaving && (texts.some(unsaved) || cells.some((cell) => cell.value))) event.preventDefault();
  });
}

export function followChanges() {
  const { home, version } = document.body.dataset;
  if (!home || one(HTMLElement, "#job")) return;
  async function look() {
    if (document.hidden || leaving) return;
    const now = await fetch(`${home}version`)
      .then((answer) => answer.json())
      .catch(() => null);
    gone = !now;
    if (leaving) return;
    if (!now) announce("The desk has been closed. Start it again, and use the page that it opens.");
    else if (now.version === version) announce("");
    else if (typed) announce("The campaign has changed since this page was opened. What you typed is still here.");
    else location.reload();
  }
  setInterval(look, 1000);
  document.addEventListener("visibilitychange", look);
}

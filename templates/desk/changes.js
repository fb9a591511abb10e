// Following changes that are made elsewhere, without losing what is being typed here.
import { isLeaving } from "./leaving.js";
import { announce, one } from "./page.js";

/** Reload the page when the campaign changes. If the user has touched a form, only say that it has changed. */
export function followChanges() {
  const { home, version } = document.body.dataset;
  if (!home || one(HTMLElement, "#job")) return;
  let touched = "typed" in document.body.dataset;
  let closed = false;
  document.addEventListener("input", (event) => {
    if (event.target instanceof Element && event.target.closest("form")) touched = true;
  });
  document.addEventListener("submit", (event) => {
    if (!closed) return;
    event.preventDefault();
    alert("The desk has been closed, so this cannot be saved. Copy what you typed before you leave.");
  });

  async function look() {
    if (document.hidden || isLeaving()) return;
    const now = await fetch(`${home}version`)
      .then((answer) => answer.json())
      .catch(() => null);
    if (isLeaving()) return;
    closed = !now;
    if (!now) announce("The desk has been closed. Start it again, and use the page that it opens.");
    else if (now.version === version) announce("");
    else if (touched) announce("The campaign has changed since this page was opened. What you typed is still here.");
    else location.reload();
  }
  setInterval(look, 1000);
  document.addEventListener("visibilitychange", look);
}

// The script of every page: the theme, the menu, links to headings, My gang and the search box.
// It runs before the page is drawn, so that the wrong theme never flashes up.
import { startMyGang } from "./my_gang.js";
import { byId, element, isOnline, recall, remember } from "./page.js";
import { startSearch } from "./search.js";

const html = document.documentElement;
html.classList.add("js");
if (recall("theme")) html.dataset.theme = recall("theme");

function startThemeButton() {
  byId("_theme").onclick = () => {
    html.dataset.theme = getComputedStyle(html).colorScheme === "dark" ? "light" : "dark";
    remember("theme", html.dataset.theme);
  };
}

/** Open and close the menu in a browser without popovers, such as Safari before iOS 17. */
function startMenu() {
  const menu = byId("_menu");
  const button = document.querySelector("[popovertarget=_menu]");
  if (!button || Object.hasOwn(HTMLElement.prototype, "popover")) return;
  // Safari reports a tap only inside an element that listens for one, so this listens on the body.
  document.body.addEventListener("click", (event) => {
    const target = /** @type {Node} */ (event.target);
    const open = button.contains(target) ? !menu.matches(".open") : menu.matches(".open") && menu.contains(target);
    button.setAttribute("aria-expanded", String(menu.classList.toggle("open", open)));
  });
}

/** Give each heading a link to itself, and mark the one that has been scrolled to in the contents. */
function startHeadings() {
  for (const heading of document.querySelectorAll(".text > :is(h2, h3, h4)[id], .text > section > h3[id]")) {
    const label = `Link to ${heading.textContent}`;
    heading.append(element("a", { className: "anchor", href: `#${heading.id}`, ariaLabel: label }));
  }
  const links = [...document.querySelectorAll(".contents a")];
  /** @param {Element} link */
  const isPassed = (link) => byId(link.getAttribute("href")?.slice(1) ?? "").getBoundingClientRect().top < 140;
  const markReached = () => {
    const reached = links.filter(isPassed).pop();
    for (const link of links) link.ariaCurrent = link === reached ? "true" : null;
  };
  addEventListener("scroll", markReached, { passive: true });
}

/** Add a link to subscribe to the calendar, if the build could not because it did not know the site's address. */
function offerSubscription() {
  const link = document.getElementById("_calendar");
  if (!(link instanceof HTMLAnchorElement && isOnline)) return;
  link.after(" · ", element("a", { href: link.href.replace(/^https?/, "webcal") }, "Subscribe"));
}

addEventListener("DOMContentLoaded", () => {
  for (const start of [startMyGang, startThemeButton, startMenu, startHeadings, startSearch, offerSubscription])
    start();
});

// My gang: the front page leads with the panel of the gang that this phone's player has picked.
import { gamesToSend } from "./arrival.js";
import { element, myGang, onStorageChange, recall, remember, remembered } from "./page.js";

/** Show the gang's own games in its panel, under the headings that the panel has, and hide them in the list.
 * @param {Element} panel */
function takeGames(panel) {
  const places = [...panel.querySelectorAll("[data-game]")];
  for (const fixture of document.querySelectorAll(".fixture[data-game]")) {
    const place = places.find((each) => each.getAttribute("data-game") === fixture.getAttribute("data-game"));
    fixture.toggleAttribute("hidden", Boolean(place));
    if (!place) continue;
    const copy = /** @type {Element} */ (fixture.children[0].cloneNode(true));
    copy.querySelector("h3")?.replaceWith(place.children[0]);
    place.append(copy);
  }
  places.at(-1)?.append(document.querySelector(".fixtures .in-force")?.cloneNode(true) ?? "");
}

export function startMyGang() {
  const section = document.getElementById("my-gang");
  if (!section) return;
  const picker = /** @type {HTMLSelectElement} */ (section.querySelector("select"));
  const panels = [...section.querySelectorAll("template")];
  const [waiting, own] = section.querySelectorAll(":scope > div");
  const site = JSON.parse(section.querySelector("script")?.textContent ?? "");

  const show = () => {
    const panel = panels.find(({ dataset }) => dataset.gang === myGang());
    picker.value = panel?.dataset.gang ?? "";
    own.replaceChildren(panel?.content.cloneNode(true) ?? "");
    section.classList.toggle("card", Boolean(panel));
    takeGames(own);
    const games = remembered("game:").flatMap((key) => recall(key) ?? []);
    const unsent = gamesToSend(games, site).length;
    const link = element("a", { href: "table.html#games" }, "A result on this phone has not been sent.");
    waiting.replaceChildren(unsent ? element("p", { className: "card notice" }, link) : "");
  };
  picker.onchange = () => {
    remember("gang", picker.value);
    show();
  };
  onStorageChange(show);
  show();
}

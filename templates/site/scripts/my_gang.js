// My gang: the front page leads with the panel of the gang that this phone's player has picked.
import { gamesToSend } from "./arrival.js";
import { element, myGang, onStorageChange, recall, remember, remembered } from "./page.js";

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

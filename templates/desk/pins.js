// Placing the map's pins by clicking. A click fills in the numbers beside a name, and those numbers are saved.
import { all, one } from "./page.js";

export function pins() {
  const chart = one(HTMLElement, "#pins .chart");
  const picture = one(HTMLImageElement, "#pins .chart img");
  if (!chart || !picture) return;
  const rows = all(HTMLElement, ".pin-row").map((row) => {
    const [choice, across, down] = all(HTMLInputElement, "input:not([type=hidden])", row);
    const pin = chart.appendChild(Object.assign(document.createElement("b"), { textContent: choice.value }));
    pin.addEventListener("click", () => choice.click());
    return { choice, across, down, pin };
  });

  function draw() {
    for (const { choice, across, down, pin } of rows) {
      pin.hidden = !(across.value && down.value);
      pin.classList.toggle("chosen", choice.checked);
      Object.assign(pin.style, { left: `${across.value}%`, top: `${down.value}%` });
    }
  }

  function chooseNext() {
    const next = rows.find((row) => !row.across.value);
    if (next) next.choice.checked = true;
    draw();
  }

  picture.addEventListener("click", (event) => {
    const row = rows.find((each) => each.choice.checked);
    if (!row) return;
    const box = picture.getBoundingClientRect();
    const perCent = (/** @type {number} */ fraction) =>
      String(Math.round(Math.min(Math.max(fraction, 0), 1) * 1000) / 10);
    row.across.value = perCent((event.clientX - box.left) / box.width);
    row.down.value = perCent((event.clientY - box.top) / box.height);
    row.down.dispatchEvent(new Event("input", { bubbles: true }));
    chooseNext();
  });
  chart.closest("form")?.addEventListener("input", draw);
  chooseNext();
}

// What the desk's pages do besides sending their forms.
import { followChanges } from "./changes.js";
import { editor, previews } from "./editor.js";
import { colourPickers, dropZones, liveForms, pastedRows } from "./forms.js";
import { guardUnsavedWork } from "./leaving.js";
import { all, one } from "./page.js";
import { pins } from "./pins.js";

document.documentElement.classList.add("js");
for (const setUp of [guardUnsavedWork, followChanges, liveForms, colourPickers, dropZones, pastedRows]) setUp();
for (const setUp of [editor, previews, pins, showProgress, copying, filtering, fitFrames]) setUp();

// Move the focus to what has just happened, so that a screen reader reads it first.
if (document.activeElement === document.body) one(HTMLElement, "#trouble, #receipt, [data-typed] #plan")?.focus();
const zone = one(HTMLInputElement, "#timezone");
if (zone) zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;

async function showProgress() {
  const address = one(HTMLElement, "#job")?.dataset.progress;
  const bar = one(HTMLProgressElement, "#progress");
  while (address && bar) {
    const job = await (await fetch(address)).json();
    if (!job.running) return location.reload();
    bar.labels[0].textContent = job.step;
    if (job.total) Object.assign(bar, { max: job.total, value: job.done });
    else bar.removeAttribute("value");
    await new Promise((resume) => setTimeout(resume, 200));
  }
}

function copying() {
  for (const button of all(HTMLElement, "[data-copies]")) {
    button.addEventListener("click", async () => {
      await navigator.clipboard.writeText(one(HTMLTextAreaElement, `#${button.dataset.copies}`)?.value ?? "");
      button.textContent = "Copied";
    });
  }
}

/** Make a house rule's preview as high as what it shows. */
function fitFrames() {
  for (const frame of all(HTMLIFrameElement, ".as-read")) {
    const fit = () => {
      const height = frame.contentDocument?.querySelector(".previewed")?.getBoundingClientRect().height;
      if (height) frame.style.height = `${Math.ceil(height) + 4}px`;
    };
    frame.addEventListener("load", fit);
    addEventListener("resize", fit);
    fit();
  }
}

function filtering() {
  const filter = one(HTMLInputElement, "#filter");
  filter?.addEventListener("input", () => {
    const words = filter.value.toLowerCase().split(/\s+/);
    for (const item of all(HTMLElement, "li[data-found]")) {
      const text =
        `${item.closest("section")?.querySelector("h2")?.textContent} ${item.textContent} ${item.dataset.found}`.toLowerCase();
      item.hidden = !words.every((word) => text.includes(word));
    }
    for (const each of all(HTMLElement, "section[data-found]")) each.hidden = !each.querySelector("li:not([hidden])");
    const nothing = one(HTMLElement, "#nothing-found");
    if (nothing) nothing.hidden = Boolean(one(HTMLElement, "section[data-found]:not([hidden])"));
  });
}

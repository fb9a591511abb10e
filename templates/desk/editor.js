// The editor of pages and files, and the preview of any Markdown as it is typed.
import { onDrop } from "./forms.js";
import { goToLine, numberLines } from "./lines.js";
import { all, announce, ask, fit, one } from "./page.js";

/** @typedef {{line: number, message: string}} Note */

const file = one(HTMLInputElement, "#editor [name=file]")?.value ?? "";
const FRONT_MATTER = /^\s*(---+|\+\+\+)[ \t]*\n[\s\S]*?\n(---+|\+\+\+|\.\.\.)[ \t]*(\n|$)/;
const NO_PREVIEW = "There is no preview, because the text is too long or the desk has been closed.";
/** @type {ReturnType<typeof numberLines> | undefined} */
let markLines;

export function previews() {
  for (const place of all(HTMLElement, "[data-previews]")) {
    const box = one(HTMLTextAreaElement, `#${place.dataset.previews}`);
    if (box) preview(box, place);
  }
}

/**
 * @param {HTMLTextAreaElement} box
 * @param {HTMLElement} place
 */
function preview(box, place) {
  const frame = Object.assign(document.createElement("iframe"), { title: "Preview", hidden: !file });
  const notes = Object.assign(document.createElement("ul"), { className: "cautions" });
  // Without allow-scripts and allow-forms, nothing in the frame can act.
  frame.setAttribute("sandbox", "allow-same-origin");
  const sheet = one(HTMLLinkElement, "#sheet")?.href;
  const head = `<!doctype html><html lang="en"><title>Preview</title><link rel="stylesheet" href="${sheet}">`;
  frame.srcdoc = `${head}<body class="previewed">`;
  let timer = 0;
  let latest = 0;

  async function show() {
    const turn = ++latest;
    // A report in plain words needs no preview.
    if (!file && !/[*_#[|<>`]|^\s*-/m.test(box.value)) {
      frame.hidden = true;
      return notes.replaceChildren();
    }
    const visibility = one(HTMLInputElement, "#editor [name=visibility]:checked")?.value ?? "";
    /** @type {{html: string, notes: Note[]}} */
    const answer = await ask("edit/preview", Object.entries({ file, visibility, text: box.value })).catch(() => ({
      html: "",
      notes: [{ line: 0, message: NO_PREVIEW }],
    }));
    const body = frame.contentDocument?.body;
    if (turn !== latest || !body) return;
    body.innerHTML = answer.html;
    frame.hidden = false;
    if (!file) frame.style.height = `${Math.min(body.offsetHeight + 4, 400)}px`;
    notes.replaceChildren(...answer.notes.map(noteItem));
    const lines = answer.notes.map((note) => note.line);
    markLines?.("cautioned", lines);
  }

  frame.addEventListener("load", () => {
    frame.contentDocument?.addEventListener("click", (event) => {
      if (/** @type {Element} */ (event.target).closest("a")) event.preventDefault();
    });
    show();
  });
  place.append(frame, notes);
  for (const control of [box, ...all(HTMLInputElement, "#editor [name=visibility]")]) {
    control.addEventListener("input", () => {
      clearTimeout(timer);
      timer = setTimeout(show, 200);
    });
  }
}

/** @param {Note} note */
function noteItem({ line, message }) {
  return Object.assign(document.createElement("li"), { textContent: line ? `Line ${line}: ${message}` : message });
}

export function editor() {
  const box = one(HTMLTextAreaElement, "#editor #text");
  if (!box) return;
  // Until the user puts the cursor somewhere, whatever a button adds goes at the end.
  box.setSelectionRange(box.value.length, box.value.length);
  markLines = numberLines(box);
  markLines("wrong", (box.dataset.marked ?? "").split(" ").map(Number));
  goToLine(box, Number(box.dataset.firstLine));
  for (const link of all(HTMLElement, "#editor a[data-line]")) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      goToLine(box, Number(link.dataset.line));
    });
  }
  box.form?.addEventListener("keydown", (event) => {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    box.form?.requestSubmit();
  });
  for (const button of all(HTMLElement, "[data-before]")) {
    button.addEventListener("click", () => surround(box, button.dataset.before ?? "", button.dataset.after ?? ""));
  }
  const chooser = one(HTMLInputElement, "#photo");
  if (chooser) takePhotos(box, chooser);
}

/**
 * @param {HTMLTextAreaElement} box
 * @param {HTMLInputElement} chooser
 */
function takePhotos(box, chooser) {
  chooser.addEventListener("change", () => {
    addPhotos(box, [...(chooser.files ?? [])], box.selectionEnd);
    chooser.value = "";
  });
  let droppedAt = 0;
  box.addEventListener("drop", ({ clientX, clientY }) => {
    const spot = document.caretPositionFromPoint?.(clientX, clientY);
    droppedAt = spot?.offsetNode === box ? spot.offset : box.value.length;
  });
  onDrop(box, (files) => addPhotos(box, files, droppedAt));
  box.addEventListener("paste", ({ clipboardData }) => {
    // A word processor offers a picture of what was copied, besides its text.
    if (clipboardData && !clipboardData.getData("text/plain"))
      addPhotos(box, [...clipboardData.files], box.selectionEnd);
  });
}

/**
 * @param {HTMLTextAreaElement} box
 * @param {string} before
 * @param {string} after
 */
function surround(box, before, after) {
  const { selectionStart: start, selectionEnd: end } = box;
  box.focus();
  // Unlike setting the text, this leaves Ctrl+Z working.
  document.execCommand("insertText", false, before + box.value.slice(start, end) + after);
  box.setSelectionRange(start + before.length, end + before.length);
}

/**
 * Puts photos into a paragraph of their own, under the line that `spot` is in and never above the front matter.
 * @param {HTMLTextAreaElement} box
 * @param {File[]} files
 * @param {number} spot
 */
async function addPhotos(box, files, spot) {
  if (!files.length || !fit(files)) return;
  announce("Getting the photos ready…");
  const photos = files.map((each) => /** @type {[string, File]} */ (["photo", each]));
  const answer = await ask("edit/photo", [["file", file], ...photos]);
  announce("");
  if (answer.problem) return alert(answer.problem);
  const text = box.value;
  const lineEnd = text.indexOf("\n", spot);
  const at = lineEnd < 0 || spot < (FRONT_MATTER.exec(text)?.[0].length ?? 0) ? text.length : lineEnd;
  const gap = "\n\n".slice(/\n{0,2}$/.exec(text.slice(Math.max(0, at - 2), at))?.[0].length);
  box.setSelectionRange(at, at);
  surround(box, `${at ? gap : ""}${answer.text}${text.startsWith("\n\n", at) ? "" : "\n"}`, "");
}

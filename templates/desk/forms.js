// Forms that follow their answers, and easier ways to fill them in.
import { all, one } from "./page.js";

/** After each answer, ask the desk which questions and choices there now are, and redraw the form with them. */
export function liveForms() {
  for (const form of all(HTMLFormElement, "form[data-live]")) {
    let latest = 0;
    let pressed = Promise.resolve();
    // Nothing may move under a pointer that is in the middle of a click.
    form.addEventListener("pointerdown", (event) => {
      if (event.target instanceof HTMLSelectElement) return;
      pressed = new Promise((resume) => {
        for (const end of ["pointerup", "pointercancel"])
          addEventListener(end, () => setTimeout(resume), { once: true });
      });
    });
    form.addEventListener("submit", () => latest++);
    form.addEventListener("change", async ({ target }) => {
      if (!(target instanceof Element) || target.closest("[data-still], [type=file], textarea")) return;
      const turn = ++latest;
      const body = new FormData(form);
      for (const input of all(HTMLInputElement, "[type=file]", form)) {
        const kept = body.getAll(input.name).filter((each) => typeof each === "string");
        body.delete(input.name);
        for (const each of kept) body.append(input.name, each);
      }
      body.set("do", "refresh");
      form.ariaBusy = "true";
      try {
        const html = await (await fetch(location.href, { method: "POST", body })).text();
        await pressed;
        const fresh = new DOMParser().parseFromString(html, "text/html").querySelector("form[data-live]");
        if (fresh && turn === latest) reconcile(form, fresh);
      } finally {
        if (turn === latest) form.ariaBusy = null;
      }
    });
  }
}

/**
 * Give `old` the children of `fresh`. A control that both have is left alone, so an answer never changes or moves.
 * Controls are matched by their ids, which come from the keys of their rows and never from their positions.
 * @param {Element} old
 * @param {Element} fresh
 */
function reconcile(old, fresh) {
  const spare = [...old.childNodes];
  const wanted = [...fresh.childNodes].map((node) => {
    const at = spare.findIndex((each) => identity(each) === identity(node));
    return at < 0 ? node : update(spare.splice(at, 1)[0], node);
  });
  // A mistake stays marked until the form is saved again.
  const marked = spare.filter((node) => node instanceof Element && node.matches(".error"));
  for (const node of [...old.childNodes]) if (!wanted.includes(node) && !marked.includes(node)) node.remove();
  let next = old.firstChild;
  for (const node of wanted) {
    while (next && marked.includes(next)) next = next.nextSibling;
    if (node === next) next = node.nextSibling;
    else old.insertBefore(node, next);
  }
}

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return [node.nodeName, node.id || node.className, node.getAttribute("name")].join();
}

/**
 * @param {ChildNode} old
 * @param {ChildNode} fresh
 */
function update(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element) || fresh.matches("[data-whole], #plan, option"))
    return fresh;
  if (old instanceof HTMLSelectElement && fresh instanceof HTMLSelectElement) {
    const [was, now] = [old, fresh].map((select) => [...select.options].map((option) => option.value));
    const { value } = old;
    if (was.join("\n") !== now.join("\n") && now.includes(value)) {
      old.replaceChildren(...fresh.childNodes);
      old.value = value;
    }
  } else if (!old.matches("input, textarea, noscript, [data-kept]")) reconcile(old, fresh);
  return old;
}

export function colourPickers() {
  const painter = document.createElement("canvas").getContext("2d");
  for (const picker of all(HTMLInputElement, "[data-colours]")) {
    const box = one(HTMLInputElement, `#${picker.dataset.colours}`);
    if (!box || !painter) continue;
    const show = () => {
      // A canvas turns a colour's name into its code.
      painter.fillStyle = "#888888";
      painter.fillStyle = box.value;
      picker.value = String(painter.fillStyle).slice(0, 7);
    };
    show();
    box.addEventListener("input", show);
    picker.addEventListener("input", () => {
      box.value = picker.value;
    });
  }
}

/**
 * @param {HTMLElement} zone
 * @param {(files: File[]) => void} take
 */
export function onDrop(zone, take) {
  zone.addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && zone.classList.add("over"),
  );
  zone.addEventListener("dragleave", () => zone.classList.remove("over"));
  zone.addEventListener("drop", (event) => {
    zone.classList.remove("over");
    if (event.dataTransfer?.files.length) take([...event.dataTransfer.files]);
  });
}

export function dropZones() {
  // A file that is dropped beside a drop zone would otherwise replace the page, and lose all that was typed.
  for (const kind of /** @type {const} */ (["dragover", "drop"])) {
    addEventListener(kind, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  }
  for (const zone of all(HTMLElement, ".drop")) {
    const input = one(HTMLInputElement, "input", zone);
    if (!input) continue;
    onDrop(zone, (files) => {
      const together = new DataTransfer();
      for (const file of input.multiple ? [...(input.files ?? []), ...files] : [files[0]]) together.items.add(file);
      input.files = together.files;
      input.dispatchEvent(new Event("input", { bubbles: true }));
    });
  }
}

/** When several cells are pasted into one, have the desk read them as rows of the table. */
export function pastedRows() {
  const form = one(HTMLFormElement, "form[data-grid]");
  const box = one(HTMLTextAreaElement, "#pasted");
  form?.querySelector("table")?.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!box || !/[\t\n]/.test(text.trim())) return;
    event.preventDefault();
    box.value = text;
    form.requestSubmit(one(HTMLButtonElement, "[value=paste]"));
  });
}

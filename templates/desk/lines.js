// Line numbers beside a text box, and marks on the lines that have a problem.

// A longer text would make typing slow, so its later lines go without numbers.
const MOST_LINES = 20_000;

/**
 * Numbers the lines of a box, and returns a function that gives a class to some lines and takes it from the others.
 * @param {HTMLTextAreaElement} box
 */
export function numberLines(box) {
  const behind = Object.assign(document.createElement("div"), { className: "behind", ariaHidden: "true" });
  const list = behind.appendChild(document.createElement("ol"));
  box.before(behind);
  /** @type {string[]} */
  let shown = [];

  // Only the lines that changed are made again, so the others keep their marks.
  function followText() {
    const lines = box.value.split("\n", MOST_LINES);
    const common = Math.min(lines.length, shown.length);
    let [top, bottom] = [0, 0];
    while (top < common && lines[top] === shown[top]) top++;
    while (top + bottom < common && lines.at(-1 - bottom) === shown.at(-1 - bottom)) bottom++;
    const items = [...list.children];
    for (const item of items.slice(top, items.length - bottom)) item.remove();
    for (const line of lines.slice(top, lines.length - bottom)) {
      const item = list.insertBefore(document.createElement("li"), items[items.length - bottom] ?? null);
      item.appendChild(document.createElement("span")).textContent = box.wrap === "off" ? "" : line;
    }
    shown = lines;
    followBox();
  }

  function followBox() {
    // The numbers slide out of the way of a long line, while the marks stay in view.
    const sideways = Math.min(box.scrollLeft, box.clientWidth / 8);
    Object.assign(list.style, { width: `${box.clientWidth}px`, translate: `${-sideways}px ${-box.scrollTop}px` });
  }

  followText();
  box.addEventListener("input", followText);
  box.addEventListener("scroll", followBox);
  new ResizeObserver(followBox).observe(box);
  return (/** @type {string} */ mark, /** @type {number[]} */ numbers) => {
    for (const item of list.querySelectorAll(`.${mark}`)) item.classList.remove(mark);
    for (const number of numbers) list.children[number - 1]?.classList.add(mark);
  };
}

/**
 * Puts the cursor at the end of a line, and brings that line into view.
 * @param {HTMLTextAreaElement} box
 * @param {number} number
 */
export function goToLine(box, number) {
  const lines = box.value.split("\n");
  if (!number || number > lines.length) return;
  const end = lines.slice(0, number).join("\n").length;
  box.setSelectionRange(end, end);
  box.focus({ preventScroll: true });
  const item = box.parentElement?.querySelectorAll("li")[number - 1];
  if (item) box.scrollTop = item.offsetTop - box.clientHeight / 4;
}

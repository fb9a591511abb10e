// Shows the warnings until they are put away. They stay away, from page to page, until there is a new one.
const KEY = "preview-warnings";
const panel = document.getElementById(KEY);

/**
 * Return a number that stands for a warning. Its words may be secret, and a browser keeps its storage on disk.
 * The warning's line number is left out, because it changes as the user types above it.
 * @param {Element} item
 */
function digest(item) {
  const words = (item.textContent ?? "").replace(/:\d+/g, "");
  return String([...words].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) | 0, 0));
}

const present = [...(panel?.querySelectorAll("li") ?? [])].map(digest);
const away = (sessionStorage.getItem(KEY) ?? "").split(" ").filter((each) => present.includes(each));
sessionStorage.setItem(KEY, away.join(" "));

if (panel) {
  panel.hidden = present.every((each) => away.includes(each));
  panel.querySelector("button")?.addEventListener("click", () => {
    sessionStorage.setItem(KEY, present.join(" "));
    panel.hidden = true;
  });
}

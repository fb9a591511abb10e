// Asking before the user leaves a page that holds unsaved work, whichever way they leave it.
import { all, fit } from "./page.js";

const LONG_TEXTS = "textarea:not([readonly])";
const TYPED = `${LONG_TEXTS}, [type=text], [type=date], [type=file]`;
// Elsewhere, a tick only says what a button should do, such as which handouts to print.
const CHOSEN = "[data-live] select, [data-live] input:checked";

let leaving = false;

/** Say whether the browser is on its way to another page. */
export function isLeaving() {
  return leaving;
}

/**
 * Return the answers in some of a form's controls, as one text to compare.
 * @param {HTMLFormElement} form
 * @param {string} selector
 */
function answers(form, selector) {
  const controls = /** @type {HTMLInputElement[]} */ (all(HTMLElement, selector, form));
  const filled = controls.filter((each) => each.name && each.value.trim());
  return filled.map((each) => `${each.name}=${each.value}`).join("\0");
}

export function guardUnsavedWork() {
  // The page that answers a form shows answers that have not been saved. Any other page starts with nothing to lose.
  const sentBack = "typed" in document.body.dataset;
  const forms = all(HTMLFormElement, "form").map((form) => {
    const saved = sentBack ? document.createElement("form") : /** @type {HTMLFormElement} */ (form.cloneNode(true));
    saved.reset();
    return { form, saved };
  });
  /** @type {EventTarget | null} */
  let sending = null;
  let cancelling = false;

  document.addEventListener("submit", (event) => {
    const inputs = all(HTMLInputElement, "input", /** @type {HTMLFormElement} */ (event.target));
    // A browser would send a date that is half typed as no date at all.
    const halfTyped = inputs.find((input) => input.validity.badInput);
    halfTyped?.closest("details")?.setAttribute("open", "");
    halfTyped?.reportValidity();
    if (halfTyped || !fit(inputs.flatMap((input) => [...(input.files ?? [])]))) event.preventDefault();
  });
  // This listens on the window, so that it runs after every listener that might hold the form back.
  addEventListener("submit", (event) => {
    sending = event.defaultPrevented ? null : event.target;
  });
  document.addEventListener("click", ({ target, ctrlKey, metaKey, shiftKey }) => {
    const inNewTab = ctrlKey || metaKey || shiftKey;
    cancelling = !inNewTab && target instanceof Element && Boolean(target.closest("[data-cancels]"));
  });
  addEventListener("pageshow", () => {
    leaving = false;
  });
  addEventListener("beforeunload", (event) => {
    const selector = cancelling ? LONG_TEXTS : `${TYPED}, ${CHOSEN}`;
    leaving = forms.every(
      ({ form, saved }) => form === sending || answers(form, selector) === answers(saved, selector),
    );
    // If the user chooses to stay, their next way out is judged afresh.
    sending = null;
    cancelling = false;
    if (!leaving) event.preventDefault();
  });
}

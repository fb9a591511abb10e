// Finding things on a page, and asking the desk.

/**
 * @template {Element} Kind
 * @param {new () => Kind} kind
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {Kind[]}
 */
export function all(kind, selector, within = document) {
  return [...within.querySelectorAll(selector)].flatMap((each) => (each instanceof kind ? [each] : []));
}

/**
 * @template {Element} Kind
 * @param {new () => Kind} kind
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {Kind | undefined}
 */
export function one(kind, selector, within = document) {
  return all(kind, selector, within)[0];
}

/**
 * Show a line at the top of the page. An empty text takes the line away.
 * @param {string} text
 */
export function announce(text) {
  const news = one(HTMLElement, "#news");
  if (news && news.textContent !== text) Object.assign(news, { textContent: text, hidden: !text });
}

/**
 * Send values to the desk, and return its answer.
 * @param {string} address The part that follows the campaign's own address.
 * @param {[string, string | File][]} values
 */
export async function ask(address, values) {
  const body = new FormData();
  body.set("token", one(HTMLInputElement, "[name=token]")?.value ?? "");
  for (const [name, value] of values) body.append(name, value);
  return (await fetch(document.body.dataset.home + address, { method: "POST", body })).json();
}

/**
 * Say whether files are small enough to send, and tell the user if not. A form that is too large would be lost.
 * @param {Iterable<File>} files
 */
export function fit(files) {
  const most = Number(document.body.dataset.most);
  const fits = [...files].reduce((sum, file) => sum + file.size, 0) < most * 0.95;
  if (!fits) alert(`That is past the limit of ${most / 1e6} MB. Send fewer files at a time.`);
  return fits;
}

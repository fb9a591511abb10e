// Helpers that all the site's scripts share: making elements, and storing things on the phone.

/** The URL of the site's root. */
export const root = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;

/** @typedef {Node | string | false | null | undefined | 0} Child */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Child[]} children Empty and false children are left out.
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.flatMap((child) => child || []));
  return made;
}

/** Run a script of the site. A page that is opened from disk can load nothing else. @param {string} address */
export const loadScript = (address) =>
  new Promise((onload, onerror) => {
    document.head.append(element("script", { src: root + address, charset: "utf-8", onload, onerror }));
  });

/** The start of this site's keys. Several sites may share a host, and so its storage. */
const storagePrefix = `${root}:`;

/** What the browser refused to store. It lasts while this page stays open. @type {Map<string, string>} */
const unstored = new Map();

/** @param {string} key */
export const isUnstored = (key) => unstored.has(key);

/** @param {string} key @returns {any} */
export function recall(key) {
  try {
    return JSON.parse(unstored.get(key) ?? localStorage.getItem(storagePrefix + key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(storagePrefix + key, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    unstored.set(key, JSON.stringify(value));
  }
}

/** @param {string} key */
export function forget(key) {
  unstored.delete(key);
  try {
    localStorage.removeItem(storagePrefix + key);
  } catch {}
}

/** List the stored keys that begin with `start`. @param {string} start */
export function remembered(start) {
  const keys = [...unstored.keys()];
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(storagePrefix));
    keys.push(...ours.map((key) => key.slice(storagePrefix.length)));
  } catch {}
  return [...new Set(keys)].filter((key) => key.startsWith(start));
}

/** @type {Map<string, string> | undefined} */
let otherNames;

/** Return the name that a gang has now. @param {string} name */
export function presentName(name) {
  otherNames ??= new Map(JSON.parse(document.querySelector("meta[name=other-names]")?.getAttribute("content") ?? "[]"));
  return otherNames.get(name) ?? name;
}

/** Return the gang that this phone's player has picked. */
export const myGang = () => presentName(recall("gang"));

/** Call back whenever another tab, or a page that was visited since, may have changed what is stored.
 * @param {() => void} callback */
export function onStorageChange(callback) {
  addEventListener("storage", callback);
  addEventListener("pageshow", (event) => event.persisted && callback());
  document.addEventListener("visibilitychange", () => document.hidden || callback());
}

/** Whether other people could open this page's address. */
export const isOnline = /^https?:$/.test(location.protocol) && !/^(localhost$|127\.|\[::1\])/.test(location.hostname);

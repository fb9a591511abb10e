// Asking the host for newer tables. Phones keep a tab for weeks, and a host may let them keep a page for minutes.
import { present } from "./games.js";

/** Ask whether the site has changed since this page was made. A page on disk is always the newest.
 * @returns {Promise<"same" | "newer" | "unreachable">} */
export async function siteState() {
  if (location.protocol === "file:") return "same";
  const response = await fetch(location.href, { cache: "no-cache" }).catch(() => undefined);
  const page = response?.ok ? await response.text().catch(() => "") : "";
  if (!page.includes('id="tables"')) return "unreachable";
  return page.includes(present.version) ? "same" : "newer";
}

/** Whether the browser has just asked the host for this page. Asking again could only go round in circles. */
export const wasReloaded = performance
  .getEntriesByType("navigation")
  .some((each) => "type" in each && each.type === "reload");

// Reloads the page when there is a newer site.
const version = document.getElementById("preview-reload")?.dataset.version;
let waiting = new AbortController();

// The server holds its answer until the site changes.
// A hidden tab stops asking, because a browser opens only six connections to one server.
async function wait() {
  waiting.abort();
  if (document.hidden) return;
  waiting = new AbortController();
  const { signal } = waiting;
  while (!signal.aborted) {
    try {
      const answer = await fetch(new URL(`version?seen=${version}`, import.meta.url), { signal });
      if ((await answer.text()) !== version) return location.reload();
    } catch {
      await new Promise((resume) => setTimeout(resume, 1000));
    }
  }
}

document.addEventListener("visibilitychange", wait);
wait();

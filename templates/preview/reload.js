(() => {
  const { stamp } = document.currentScript.dataset;
  let waiting;

  // The server answers when there is a newer site. Hidden tabs hang up: a browser has only six lines to one server.
  async function wait() {
    waiting?.abort();
    if (document.hidden) return;
    const { signal } = (waiting = new AbortController());
    while (!signal.aborted) {
      try {
        const answer = await fetch(`/.preview/stamp?${stamp}`, { signal });
        if ((await answer.text()) !== stamp) return location.reload();
      } catch {
        await new Promise((resume) => setTimeout(resume, 1000));
      }
    }
  }

  document.addEventListener("visibilitychange", wait);
  wait();
})();

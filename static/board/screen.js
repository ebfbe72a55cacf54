// Turns the pages of each list. The page comes from the clock, so a redraw does not restart it.

const PAGE_TIME = 8000;

function turn() {
  for (const list of document.querySelectorAll("[data-pages]")) {
    const lines = [...list.children];
    const height = lines.find((line) => !line.hidden)?.offsetHeight;
    if (!height) continue;
    const pages = Math.ceil(lines.length / Math.max(1, Math.floor(list.clientHeight / height)));
    const size = Math.ceil(lines.length / pages);
    const page = Math.floor(Date.now() / PAGE_TIME) % pages;
    lines.forEach((line, at) => (line.hidden = Math.floor(at / size) !== page));
    list.parentElement.querySelector("[data-page]").textContent = pages > 1 ? `${page + 1}/${pages}` : "";
  }
}

setInterval(turn, 500);
document.addEventListener("htmx:oobAfterSwap", turn);
document.addEventListener("dblclick", () => document.documentElement.requestFullscreen?.());
turn();

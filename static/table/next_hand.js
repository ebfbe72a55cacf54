// After a save the moves are on top. Once people have moved, bring the next hand into view.

const MOVING_TIME = 60000;

let timer;
function wait() {
  clearTimeout(timer);
  timer = setTimeout(() => {
    if (document.querySelector("#above .saved") && document.querySelector("#entry form.entry")) {
      document.getElementById("entry").scrollIntoView({ block: "start" });
    }
  }, MOVING_TIME);
}

addEventListener("pointerdown", () => clearTimeout(timer));
document.addEventListener("live:page", wait);
wait();

// Somebody else has saved this table's hand, and the news is at the top.
document.addEventListener("htmx:oobAfterSwap", ({ detail }) => {
  const isNews = detail.target.id === "above" || (detail.target.id === "confirm" && document.querySelector("#confirm .saved"));
  if (isNews && !document.querySelector("[data-touched]")) scrollTo(0, 0);
});

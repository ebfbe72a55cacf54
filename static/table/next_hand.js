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
wait();

// The card table: joins its parts, for a game or for a replay.

import { Board } from "./board.js";
import { follow } from "./company.js";
import { Game } from "./game.js";
import { useKeyboard } from "./keyboard.js";
import { Panel, showNotice } from "./panel.js";
import { usePointer } from "./pointer.js";
import { replay } from "./replay.js";
import { part, remark, words } from "./words.js";

const root = document.querySelector(".card-table");
const board = new Board();
const sideways = matchMedia("(orientation: landscape) and (max-height: 500px)");

// A phone on its side has no height to spare for the page's header.
function fillScreen() {
  if (sideways.matches) root.scrollIntoView();
}

function play() {
  const panel = new Panel(root);
  const game = new Game(root.dataset.source, board, panel);
  const keyboard = useKeyboard(board, game);
  usePointer(board, game);
  panel.onDue = () => game.refresh();
  panel.onStart = (wasWatched) => {
    fillScreen();
    // Somebody else may have dealt, and then a focus ring would bring up the keys' help on a phone.
    if (wasWatched && !part("company")) keyboard.focus();
    if (board.element.dataset.cardSize === "slim") remark(words("turn"));
  };
  part("start").onclick = () => game.start();
  part("undo").onclick = () => game.undo();
  part("hint").onclick = () => game.hint();
  part("turn").onclick = () => game.pressButton();
  part("give-up").onclick = () => confirm(words("give-up")) && game.giveUp();
  if (part("company")) follow(game);
  // The desk can undo a tiebreak's outcome, or a forfeit, long after the game has ended.
  document.addEventListener("htmx:afterOnLoad", ({ detail }) => {
    if (detail.xhr.status === 200 && game.latest?.state === "over") game.refresh({ isNews: true });
  });
  document.addEventListener("htmx:oobAfterSwap", ({ target }) => {
    if (target.id === "wanted" && target.children.length) target.scrollIntoView({ block: "nearest" });
  });
  // A sleeping phone stops its clock, and the game may have gone on elsewhere.
  document.addEventListener("visibilitychange", () => document.hidden || game.refresh());
  game.refresh();
}

showNotice(words("loading"));
sideways.addEventListener("change", fillScreen);
if (root.dataset.replay) replay(root, board).then(fillScreen);
else play();

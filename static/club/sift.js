// Finding a name in a long list, and counting the ticks. The lists work without this.

import { fits } from "./finding.js";

for (const box of document.querySelectorAll("[data-sift]")) {
  const items = [...document.getElementById(box.dataset.sift).children];
  const sift = () => {
    for (const item of items) item.hidden = !fits(item.querySelector("label, a").textContent, box.value);
  };
  box.hidden = false;
  box.addEventListener("input", sift);
  // Enter takes the only name left, where it would otherwise send the form.
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    const left = items.filter((item) => !item.hidden);
    if (left.length !== 1) return;
    left[0].querySelector("input:not(:checked), a")?.click();
    box.value = "";
    sift();
  });
}

for (const tally of document.querySelectorAll("[data-ticked]")) {
  const list = document.getElementById(tally.dataset.ticked);
  const count = () => {
    const ticked = list.querySelectorAll(":checked").length;
    tally.textContent = ticked ? `${tally.dataset.words} ${ticked}.` : "";
  };
  list.addEventListener("change", count);
  count();
}

// The browser's half of "twice is once". The site does a form once for each value of its `once`
// field, so a form that stays on the page needs a new value before it can rightly be used again.

/** @param {HTMLFormElement} form */
function renew(form) {
  delete form.dataset.pressed;
  const field = form.querySelector("input[name=once]");
  field?.setAttribute("value", crypto.getRandomValues(new Uint32Array(4)).join("-"));
}

// With no answer, or a 503, the next press is the same one again.
document.addEventListener("htmx:afterRequest", (event) => {
  const { requestConfig, xhr } = /** @type {CustomEvent} */ (event).detail;
  const isAnswered = xhr.status > 0 && xhr.status < 500 && !xhr.getResponseHeader("HX-Redirect");
  if (isAnswered && requestConfig.elt instanceof HTMLFormElement) renew(requestConfig.elt);
});

// Back can bring a page out of the browser's memory, just as it was left.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) document.querySelectorAll("form").forEach(renew);
});

// Until the next page comes, live.js must not put a fresh form under the same finger.
addEventListener("submit", ({ target, defaultPrevented }) => {
  if (!defaultPrevented && target instanceof HTMLFormElement) target.dataset.pressed = "";
});

// A quick site has drawn the next page, and another button, before a double click's second half.
addEventListener(
  "click",
  (event) => {
    const button = event.target instanceof Element && event.target.closest("button");
    if (event.detail > 1 && button && button.form && button.type === "submit") event.preventDefault();
  },
  true,
);

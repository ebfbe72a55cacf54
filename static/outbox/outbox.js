// Every score goes through the outbox. The next page is then fetched and shown in place, because
// a real navigation that failed would leave the phone with no page at all.

import { aheadOf, fetchAhead } from "./ahead.js";
import { button, make, say } from "./drawing.js";
import { fieldsOf, inWords, note, unanswered } from "./forms.js";
import { askAfter } from "./held.js";
import { carryOn, closePad, forgetStaying, noteStaying, offer, pad, stays } from "./pad.js";
import { ask, flush } from "./post.js";
import { drop, find, isKept, put, scores, waiting } from "./store.js";
import { tray } from "./tray.js";

const MOMENT = 2500; // how long a save may take before the phone carries on alone
const PAGE_PATIENCE = 6000;
const RECEIPT_TIME = 90000;

const main = document.querySelector("main");
const banner = make("p.notice", { hidden: true }, say("outOfTouch"));
const opener = button(say("enter"), () => open(carryOn), ".main");
const list = make("div.stack", { ariaLive: "polite" });
const box = make("div.stack", { id: "outbox", hidden: true, data: { kept: "" } });
box.append(banner, opener, list, pad);
main.prepend(box);

let saving = null; // the score just saved, while its form still waits for the answer
let lastRound = "";
let isVisiting = false;
let isCut = false; // a page could not be fetched, and none has been since
let listed = "";

const scorer = () => JSON.parse(main.querySelector("[data-scorer]")?.dataset.scorer ?? "null");
const pageForm = () => main.querySelector("[data-live] form[data-outbox]");
const isOwn = (score) => score.base === scorer()?.base;
const isOfThisDrive = (score) => main.dataset.events === `/events/${score.drive}/`;
const isInUse = () => !pad.hidden && Boolean(pad.querySelector("[data-touched]"));
const isOf = ({ fields }, form) =>
  ["round", "table", "hand"].every((name) => fields[name] === form.elements[name].value);

function open(step, ...details) {
  step(scorer(), ...details);
  draw();
  pad.focus({ preventScroll: true });
  pad.scrollIntoView({ block: "start" });
}

function change(score) {
  if (!isOwn(score) || !aheadOf(score)) return null;
  return () => open(offer, score, { changing: score });
}

// Of another drive's scores, only those that the site does not have.
function toShow(score) {
  if (isOfThisDrive(score)) return score.id === saving?.id ? [] : [score];
  return ["waiting", "refused"].includes(score.state) ? [{ ...score, where: say("elsewhere", score) }] : [];
}

function askAfterHeld() {
  const held = scores().filter((score) => score.state === "held" && isOfThisDrive(score));
  for (const score of held) askAfter(score, scorer()?.notes);
}

function draw() {
  const shown = scores().flatMap(toShow);
  const likeness = JSON.stringify([shown, shown.map((score) => Boolean(change(score)))]);
  if (likeness !== listed) list.replaceChildren(...tray(shown, change));
  listed = likeness;
  list.hidden = !list.firstChild;
  const isDelayed = waiting().some((score) => isOwn(score) && score.isDelayed);
  banner.hidden = !scorer() || !(isCut || isDelayed || "outOfTouch" in main.dataset);
  opener.hidden = banner.hidden || !pad.hidden || Boolean(pageForm()) || !scorer().now;
  box.hidden = banner.hidden && list.hidden && pad.hidden;
  main.classList.toggle("on-pad", !pad.hidden);
  main.classList.toggle("told", !banner.hidden);
}

function update() {
  if (saving) return settle();
  const form = pageForm();
  // The site does not know that this hand is scored, so it has drawn its form again.
  if (pad.hidden && form && waiting().some((score) => isOwn(score) && isOf(score, form))) {
    carryOn(scorer());
  }
  draw();
  if (!pad.hidden && !("outOfTouch" in main.dataset)) catchUp();
}

function save(form) {
  const missing = unanswered(form);
  if (missing) return note(form, "fault", say("answerFirst", { question: missing }));
  const { base, drive, table } = scorer();
  const fields = { ...fieldsOf(form), ...(stays({ base }) && { stays: "" }) };
  const { outbox: hand, ns, ew, north, east, south, west, changing } = form.dataset;
  const earlier = find(changing)?.fields;
  if (earlier) {
    // It may have arrived after all, with only its reply lost.
    const { replaces, ...sent } = earlier;
    fields.replaces = [replaces, new URLSearchParams(sent)].filter(Boolean).join("\n");
  }
  const isBehind = !banner.hidden || waiting().some(isOwn);
  const score = {
    id: changing ?? `${fields.key}.${Date.now()}`,
    order: find(changing)?.order,
    state: "waiting",
    base,
    drive,
    fields,
    round: Number(fields.round),
    hand: Number(fields.hand),
    seat: { table: Number(fields.table), side: fields.side, revision: fields.revision, names: { ns, ew, north, east, south, west } },
    where: say("where", { hand, table: fields.table }),
    told: inWords(form),
    isDelayed: isBehind,
    wantsReceipt: !table || new URLSearchParams(location.search).has("round"),
  };
  if (!isBehind) forgetReceipts(0);
  lastRound = fields.round;
  saving = { id: score.id, form, timer: setTimeout(carryOnAlone, MOMENT) };
  main.dataset.turning = "";
  put(score);
  if (saving) note(form, "notice", say(isKept(score) ? "sending" : "sendingUnkept"));
  flush();
}

// What comes up under the finger must not take a second tap.
function pause() {
  document.body.classList.add("after-a-pause");
  document.body.onanimationend = () => document.body.classList.remove("after-a-pause");
}

function stopWaiting() {
  clearTimeout(saving?.timer);
  saving = null;
  delete main.dataset.turning;
}

// The form stays until the site answers, or it is plain that it will not.
async function settle() {
  const score = find(saving.id);
  if (saving.isAnswered || (score?.state === "waiting" && !score.isDelayed)) return;
  if (!score || score.state === "waiting") return carryOnAlone();
  const { form } = saving;
  if (score.isImpossible && form.isConnected && !form.dataset.changing) {
    stopWaiting();
    drop(score); // the form still holds it, and says what is wrong
    return note(form, "fault", score.said);
  }
  clearTimeout(saving.timer);
  saving.isAnswered = true;
  const isShown = await visit(home());
  if (!isShown && saving) carryOnAlone();
}

function carryOnAlone() {
  const score = find(saving.id);
  stopWaiting();
  pause();
  carryOn(scorer());
  if (score) put({ ...score, isDelayed: true });
  draw();
  // The score that has just been saved is the last on the list.
  (list.querySelector(".unsent li:last-child") ?? box).scrollIntoView({ block: "center" });
  pad.focus({ preventScroll: true });
}

function home() {
  const { base, table } = scorer();
  return table ? `${base}score/?saved=${lastRound}` : base;
}

function catchUp() {
  const isReady = () => !saving && !isInUse() && !waiting().some(isOwn);
  if (isReady() && !isVisiting) visit(home(), { isWanted: isReady });
}

// Whether the page came. One that the site refuses leaves everything as it is.
async function visit(url, { request, isWanted = () => true, history: how = "replaceState" } = {}) {
  isVisiting = true;
  const reply = await ask(url, request, PAGE_PATIENCE);
  isVisiting = false;
  const page = reply && new DOMParser().parseFromString(reply.text, "text/html");
  const isPage = Boolean(reply?.response.headers.has("Drive-Version"));
  isCut = !isPage && !(reply?.response.status < 500 && page.querySelector("[data-problem]"));
  if (isPage && isWanted()) {
    stopWaiting();
    pause();
    closePad();
    document.dispatchEvent(new CustomEvent("live:page", { detail: page }));
    history[how](null, "", reply.response.url);
    scrollTo(0, 0);
    arrive();
  }
  draw();
  return isPage;
}

// A tap that leads to a score form must still lead to one if the Wi-Fi has gone.
async function follow(url, request) {
  main.inert = true;
  const isShown = banner.hidden && (await visit(url, { request, history: "pushState" }));
  main.inert = false;
  if (isShown) return;
  if (banner.hidden) return location.assign(url); // the site will say what is wrong
  const { now } = scorer();
  const asked = new URL(url).searchParams;
  const hand = { round: Number(asked.get("round")), hand: Number(asked.get("hand") ?? 1) };
  if (!hand.round) return open(carryOn);
  open(offer, { ...hand, seat: now?.round === hand.round ? now.seat : undefined });
}

function forgetReceipts(age) {
  for (const score of scores()) {
    if (score.state === "received" && Date.now() - score.at >= age) drop(score);
  }
}

function prepare() {
  if (scorer()?.now) fetchAhead(scorer());
}

// A page from the site knows where the phone is, unless that news is still in the outbox.
function arrive() {
  if (scorer() && !waiting().some(isOwn)) forgetStaying(scorer());
  prepare();
  askAfterHeld();
}

// Leaving now would swap the score pad for the browser's error page.
function holdBack(event) {
  if (banner.hidden && !saving) return;
  event.preventDefault();
  banner.scrollIntoView({ block: "center" });
}

function onSubmit(event) {
  const { target: form, submitter } = event;
  const isScore = form.matches("[data-outbox]") && submitter?.name !== "wrong_names";
  if (!scorer()) return;
  if (!isScore && form.action !== `${location.origin}${scorer().base}phone/`) return holdBack(event);
  event.preventDefault();
  event.stopPropagation(); // htmx would send it too
  if (isScore) return saving || save(form);
  const body = new URLSearchParams(new FormData(form));
  noteStaying(scorer());
  follow(form.action, { method: "POST", body });
}

function onClick(event) {
  const link = event.target.closest("a[href]");
  const base = scorer()?.base;
  if (!link || !base || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (![base, `${base}score/`].includes(link.pathname)) return holdBack(event);
  event.preventDefault();
  follow(link.href);
}

document.addEventListener("submit", onSubmit, true);
document.addEventListener("click", onClick);
document.addEventListener("outbox:changed", update);
document.addEventListener("live:touch", () => {
  if (!("outOfTouch" in main.dataset)) {
    if (pad.hidden) isCut = false;
    if (pad.hidden && !saving) forgetReceipts(RECEIPT_TIME); // the pad counts on from them
    prepare();
    askAfterHeld();
  }
  update();
});
// Another tab has taken a score, so this one must not go on offering that hand.
addEventListener("storage", ({ key, oldValue }) => {
  const score = !oldValue && waiting().find(({ id }) => key?.endsWith(id));
  if (score && isOwn(score) && !pad.hidden && !saving && !isInUse()) carryOn(scorer());
});
addEventListener("popstate", () => scorer() && visit(location.href));
addEventListener("beforeunload", (event) => {
  if (!waiting().every(isKept)) event.preventDefault();
});

forgetReceipts(RECEIPT_TIME);
update();
arrive();
flush();

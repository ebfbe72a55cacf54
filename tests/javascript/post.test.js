import assert from "node:assert/strict";
import { test } from "node:test";

import { Phone, answer, noSignal, score, settle } from "./phone.js";

const LONGEST_PAUSE = 5000;

async function holding(t, ...scores) {
  const phone = new Phone(t);
  const tab = await phone.tab();
  for (const one of scores) tab.put(one);
  return [phone, tab];
}

test("scores go to their own link, in order, one at a time and once", async (t) => {
  const [phone, tab] = await holding(t, score("b"), score("a"));
  const arrive = phone.delayNextReply();
  tab.flush();
  tab.flush();
  await settle();
  assert.deepEqual(phone.requests, [
    { url: "/t/drive-1/send/", method: "POST", key: "key-b", round: "1", ns_tricks: "8" },
  ]);
  await arrive();
  await phone.wait(60_000);
  assert.deepEqual(phone.sent, ["key-b", "key-a"]);
  assert.deepEqual(tab.states(), ["received", "received"]);
});

for (const [outcome, status] of [["held", 200], ["refused", 409], ["refused", 400]]) {
  test(`${outcome} with a ${status} is an answer, and holds up nothing`, async (t) => {
    const [phone, tab] = await holding(t, score("a"), score("b"));
    phone.site = (request) => answer(request, outcome, status);
    await tab.flush();
    assert.deepEqual(tab.states(), [outcome, outcome]);
    assert.equal(tab.find("a").said, `It was ${outcome}.`);
    assert.equal(tab.find("a").isImpossible, status === 400);
  });
}

const NOT_ANSWERS = {
  "a captive portal's welcome": () => new Response("<h1>Welcome to the hall's Wi-Fi</h1>"),
  "a captive portal's JSON": () => new Response('{"outcome": "received"}'),
  "the answer to another score": () => answer({ key: "key-z" }),
  "a lost reply": noSignal,
  "a reply that breaks off": () => new Response(new ReadableStream({ pull: noSignal })),
  "a 503 in plain words": () => new Response("Try again.", { status: 503 }),
  "a 503 that names the score": (request) => answer(request, "busy", 503),
};
for (const [name, reply] of Object.entries(NOT_ANSWERS)) {
  test(`after ${name} the score waits, and the same is sent again`, async (t) => {
    const [phone, tab] = await holding(t, score("a"), score("b"));
    phone.site = reply;
    await tab.flush();
    assert.deepEqual(tab.states(), ["waiting", "waiting"]);
    assert.equal(tab.find("a").isDelayed, true);
    phone.site = answer;
    await phone.wait(LONGEST_PAUSE);
    assert.deepEqual(phone.sent, ["key-a", "key-a", "key-b"]);
    assert.deepEqual(phone.requests[1], phone.requests[0]);
    assert.deepEqual(tab.states(), ["received", "received"]);
  });
}

test("a reply that never comes is given up after 15 seconds", async (t) => {
  const [phone, tab] = await holding(t, score("a"));
  phone.delayNextReply();
  tab.flush();
  await phone.wait(14_999);
  assert.ok(!tab.find("a").isDelayed);
  await phone.wait(1);
  assert.equal(tab.find("a").isDelayed, true);
  await phone.wait(LONGEST_PAUSE);
  assert.deepEqual(tab.states(), ["received"]);
});

test("a score that is changed on its way is not settled by the old one's answer", async (t) => {
  const [phone, tab] = await holding(t, score("a"));
  const arrive = phone.delayNextReply();
  tab.flush();
  await settle();
  tab.put({ ...tab.find("a"), fields: score("a", { tricks: "5" }).fields });
  await arrive((request) => answer(request, "refused", 400));
  assert.deepEqual(phone.requests.map((request) => request.ns_tricks), ["8", "5"]);
  assert.deepEqual(tab.states(), ["received"]);
  assert.equal(tab.find("a").fields.ns_tricks, "5");
});

test("a score that is dropped on its way does not come back", async (t) => {
  const [phone, tab] = await holding(t, score("a"));
  const arrive = phone.delayNextReply();
  tab.flush();
  tab.drop(score("a"));
  await arrive();
  assert.deepEqual(tab.scores(), []);
});

test("a tab whose reply is lost does not undo another tab's answer", async (t) => {
  const [phone, slow] = await holding(t, score("a"));
  const quick = await phone.tab();
  const arrive = phone.delayNextReply();
  slow.flush();
  await settle();
  await quick.flush();
  await arrive(noSignal);
  await phone.wait(LONGEST_PAUSE);
  assert.deepEqual(slow.states(), ["received"]);
  assert.ok(!slow.find("a").isDelayed);
  assert.deepEqual(phone.sent, ["key-a", "key-a"]);
});

for (const fault of ["isFull", "isStorageOff"]) {
  test(`${fault}: a score is still sent, and only once`, async (t) => {
    const [phone, tab] = await holding(t);
    phone[fault] = true;
    tab.put(score("a"));
    await tab.flush();
    await phone.wait(LONGEST_PAUSE);
    assert.deepEqual(phone.sent, ["key-a"]);
    assert.deepEqual(tab.states(), ["received"]);
  });
}

async function triesAgainAfter(phone, pause) {
  const before = phone.requests.length;
  await phone.wait(pause - 1);
  assert.equal(phone.requests.length, before, `sooner than ${pause} ms`);
  await phone.wait(1);
  assert.equal(phone.requests.length, before + 1, `not after ${pause} ms`);
}

for (const [luck, pauses] of [
  [1, [1000, 2000, 4000, 5000, 5000]],
  [0, [500, 1000, 2000, 2500, 2500]],
]) {
  test(`the pauses grow, ${pauses.join(", ")} ms, and start afresh after an answer`, async (t) => {
    t.mock.method(Math, "random", () => luck);
    const [phone, tab] = await holding(t, score("a"));
    phone.site = noSignal;
    await tab.flush();
    for (const pause of pauses) await triesAgainAfter(phone, pause);
    phone.site = answer;
    await tab.flush();
    phone.site = noSignal;
    tab.put(score("b"));
    await tab.flush();
    await triesAgainAfter(phone, pauses[0]);
  });
}

test("a drive that is stuck holds up its own later scores, and no other drive's", async (t) => {
  const [phone, tab] = await holding(t, score("a"), score("b"), score("c", { drive: 2 }));
  phone.site = (request) => (request.url === "/t/drive-1/send/" ? noSignal() : answer(request));
  await tab.flush();
  assert.deepEqual(phone.sent, ["key-a", "key-c"]);
  assert.deepEqual(tab.states(), ["waiting", "waiting", "received"]);
});

for (const event of ["online", "pageshow", "storage", "visibilitychange", "live:touch"]) {
  test(`${event} sends what is waiting at once`, async (t) => {
    const [phone, tab] = await holding(t, score("a"));
    const target = ["visibilitychange", "live:touch"].includes(event) ? phone.document : tab.window;
    target.dispatchEvent(new Event(event));
    await settle();
    assert.deepEqual(tab.states(), ["received"]);
  });
}

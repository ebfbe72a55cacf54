import assert from "node:assert/strict";
import { test } from "node:test";

import { Phone, score } from "./phone.js";

const ids = (scores) => scores.map((one) => one.id);

test("scores keep the order in which they were saved, even if the clock goes back", async (t) => {
  const phone = new Phone(t);
  const tab = await phone.tab();
  tab.put(score("c"));
  tab.put(score("b"));
  phone.clock -= 60_000;
  tab.put(score("a"));
  assert.deepEqual(ids(tab.scores()), ["c", "b", "a"]);
  const orders = tab.scores().map((one) => one.order);
  assert.ok(orders[0] < orders[1] && orders[1] < orders[2]);
});

test("a changed score keeps its place", async (t) => {
  const tab = await new Phone(t).tab();
  tab.put(score("a"));
  tab.put(score("b"));
  tab.put({ ...tab.find("a"), fields: score("a", { tricks: "5" }).fields });
  assert.deepEqual(ids(tab.scores()), ["a", "b"]);
  assert.equal(tab.find("a").fields.ns_tricks, "5");
});

test("a score waits until it is answered or dropped", async (t) => {
  const tab = await new Phone(t).tab();
  for (const state of ["received", "held", "refused"]) tab.put({ ...score(state), state });
  tab.put(score("a"));
  tab.put(score("b"));
  tab.drop(score("a"));
  assert.deepEqual(ids(tab.waiting()), ["b"]);
  assert.equal(tab.find("a"), null);
});

test("a score that the first release stored is found, among things that are not scores", async (t) => {
  const phone = new Phone(t);
  phone.storage["whistdrive.score.b"] = JSON.stringify({ ...score("b"), order: 6 });
  phone.storage["whistdrive.score.a"] = JSON.stringify({ ...score("a"), order: 5 });
  phone.storage["whistdrive.score.torn"] = '{"id": "to';
  phone.storage["whistdrive.ahead.1"] = JSON.stringify(score("other"));
  phone.storage["othersites.score.c"] = JSON.stringify(score("c"));
  assert.deepEqual(ids((await phone.tab()).scores()), ["a", "b"]);
});

for (const fault of ["isFull", "isStorageOff"]) {
  test(`${fault}: the tab holds a score, and knows that it is not kept`, async (t) => {
    const phone = new Phone(t);
    const tab = await phone.tab();
    phone[fault] = true;
    tab.put(score("a"));
    tab.put(score("b"));
    assert.deepEqual(ids(tab.waiting()), ["a", "b"]);
    assert.equal(tab.isKept(score("a")), false);
    tab.drop(score("a"));
    assert.deepEqual(ids(tab.waiting()), ["b"]);
  });
}

test("a change that storage would not take wins over what it holds, until there is room", async (t) => {
  const phone = new Phone(t);
  const tab = await phone.tab();
  tab.put(score("a"));
  phone.isFull = true;
  tab.put({ ...tab.find("a"), state: "received" });
  assert.deepEqual(tab.states(), ["received"]);
  phone.isFull = false;
  tab.put(tab.find("a"));
  assert.equal(tab.isKept(score("a")), true);
  assert.deepEqual((await phone.tab()).states(), ["received"]);
});

test("two tabs share their scores, and neither overwrites the other's", async (t) => {
  const phone = new Phone(t);
  const [one, other] = [await phone.tab(), await phone.tab()];
  one.put(score("c"));
  other.put(score("b"));
  one.put(score("a"));
  other.drop(score("c"));
  assert.deepEqual(ids(one.scores()), ["b", "a"]);
  assert.deepEqual(ids(other.scores()), ["b", "a"]);
});

test("the page hears of each change, its own or another tab's", async (t) => {
  const phone = new Phone(t);
  const tab = await phone.tab();
  let heard = 0;
  phone.document.addEventListener("outbox:changed", () => heard++);
  tab.put(score("a"));
  tab.drop(score("a"));
  tab.window.dispatchEvent(new Event("storage"));
  assert.equal(heard, 3);
});

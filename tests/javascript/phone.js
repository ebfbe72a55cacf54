// As much of a phone as the outbox needs: storage, tabs, a clock and a site to send to.

import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const OUTBOX = new URL("../../static/outbox", import.meta.url);

/** Lets everything happen that is not waiting for the clock or the site. */
export async function settle() {
  for (let turn = 0; turn < 10; turn++) await new Promise(setImmediate);
}

export function score(id, { drive = 1, tricks = "8" } = {}) {
  const fields = { key: `key-${id}`, round: "1", ns_tricks: tricks };
  return { id, drive, base: `/t/drive-${drive}/`, state: "waiting", fields };
}

export function answer(request, outcome = "received", status = 200) {
  return new Response(JSON.stringify({ key: request.key, outcome, said: `It was ${outcome}.` }), { status });
}

export function noSignal() {
  throw new TypeError("Failed to fetch");
}

// As in a browser, what is stored is all that Object.keys finds.
function storageOf(phone) {
  return Object.create({
    getItem(key) {
      return Object.hasOwn(this, key) ? this[key] : null;
    },
    setItem(key, value) {
      if (phone.isFull) throw new Error("QuotaExceededError");
      this[key] = String(value);
    },
    removeItem(key) {
      delete this[key];
    },
  });
}

export class Phone {
  isFull = false;
  isStorageOff = false;
  storage = storageOf(this);
  document = new EventTarget();
  clock = 1_000_000;
  requests = [];
  site = answer;
  #timers = new Set();

  constructor(test) {
    this.test = test;
    // Not mock.timers, which is unreliable in Debian's Node 18.
    test.mock.method(globalThis, "setTimeout", (ring, after) => {
      const timer = { ring, at: this.clock + after };
      this.#timers.add(timer);
      return timer;
    });
    test.mock.method(globalThis, "clearTimeout", (timer) => this.#timers.delete(timer));
    test.mock.method(Date, "now", () => this.clock);
    globalThis.document = this.document;
    globalThis.fetch = (url, options) => this.#fetch(url, options);
    Object.defineProperty(globalThis, "localStorage", {
      configurable: true,
      get: () => {
        if (this.isStorageOff) throw new Error("SecurityError");
        return this.storage;
      },
    });
  }

  get sent() {
    return this.requests.map((request) => request.key);
  }

  /** Node loads a file only once, so each tab has its own copy of the scripts. */
  async tab() {
    const folder = mkdtempSync(join(tmpdir(), "outbox-"));
    this.test.after(() => rmSync(folder, { recursive: true }));
    cpSync(OUTBOX, folder, { recursive: true });
    writeFileSync(join(folder, "package.json"), '{"type": "module"}');
    const window = new EventTarget();
    globalThis.addEventListener = window.addEventListener.bind(window);
    const load = (name) => import(pathToFileURL(join(folder, name)));
    const [store, post] = [await load("store.js"), await load("post.js")];
    return { ...store, ...post, window, states: () => store.scores().map((one) => one.state) };
  }

  async wait(milliseconds) {
    await settle();
    this.clock += milliseconds;
    for (const timer of this.#timers) {
      if (timer.at <= this.clock && this.#timers.delete(timer)) timer.ring();
    }
    await settle();
  }

  /** The site's next reply stays on its way until the function returned is called. */
  delayNextReply() {
    const site = this.site;
    let arrive;
    const arrival = new Promise((resolve) => (arrive = resolve));
    this.site = async (request) => {
      this.site = site;
      return ((await arrival) ?? site)(request);
    };
    return (reply) => {
      arrive(reply);
      return settle();
    };
  }

  #fetch(url, { method, body, signal }) {
    const request = { url, method, ...Object.fromEntries(body) };
    this.requests.push(request);
    if (this.requests.length > 100) return new Promise(() => {}); // so that a runaway fails
    return new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      Promise.resolve(request).then(this.site).then(resolve, reject);
    });
  }
}

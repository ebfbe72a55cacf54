// A held score can come to count, by the desk's word or by itself, so the phone asks after it.

import { ask, json } from "./post.js";
import { find, put } from "./store.js";

/** @typedef {{id: string, base: string, state: string, said: string, fields: Record<string, string>}} Score */

/** @type {Map<string, number | undefined>} The mark at which each score was last asked after. */
const askedAt = new Map();

/**
 * @param {Score} score
 * @param {number | undefined} mark changes with the desk's notes. Without one, it always asks.
 */
export async function askAfter(score, mark) {
  if (mark !== undefined && askedAt.get(score.id) === mark) return;
  askedAt.set(score.id, mark);
  const fields = new URLSearchParams(score.fields);
  fields.delete("replaces");
  const answer = await ask(`${score.base}held/?${fields}`);
  const [reply, latest] = [json(answer), find(score.id)];
  if (reply?.key !== score.fields.key) {
    if (answer?.response.status !== 404) askedAt.delete(score.id);
  } else if (latest?.state === "held" && reply.said !== latest.said) {
    put({ ...latest, state: reply.outcome, said: reply.said, wantsReceipt: true, at: Date.now() });
  }
}

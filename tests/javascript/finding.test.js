import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { fits } from "../../static/club/finding.js";

const cases = JSON.parse(readFileSync(new URL("../cases/finding.json", import.meta.url), "utf8"));

for (const [name, typed, wanted] of cases) {
  test(`“${typed}” ${wanted ? "finds" : "does not find"} ${name}`, () => assert.equal(fits(name, typed), wanted));
}

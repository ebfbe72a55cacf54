// Whether a name fits what is typed, as rules/name_finding.py has it. Both meet the same cases.

const EVERYDAY_TITLES = ["mr", "mrs", "miss", "ms", "mx"];
const TITLES = [
  ...EVERYDAY_TITLES,
  ..."dr rev revd sir dame lady lord fr father sister canon major captain col cllr prof the".split(" "),
];
const APOSTROPHES = /['’‘ʼ`´]/g;
/** @type {Record<string, string>} */
const PLAIN = { ø: "o", ł: "l", đ: "d", ð: "d", ħ: "h", ı: "i", æ: "ae", œ: "oe", þ: "th", ß: "ss", ς: "σ" };

/** @param {string} text */
function wordsOf(text) {
  const bare = text.toLowerCase().normalize("NFD").replace(/[\u0300-\u036f]/g, "").replace(APOSTROPHES, "");
  const plain = [...bare].map((letter) => PLAIN[letter] ?? letter).join("");
  return plain.split(/[\s()"“”&/.,\-‐‑–—]+/).filter(Boolean);
}

/**
 * @param {string[]} wanted
 * @param {string[]} words
 */
function start(wanted, words) {
  const free = [...words];
  const joined = words.slice(1).map((word, at) => words[at] + word);
  return [...wanted]
    .sort((one, other) => other.length - one.length)
    .every((one) => {
      const at = free.findIndex((word) => word.startsWith(one));
      if (at >= 0) free.splice(at, 1);
      return at >= 0 || joined.includes(one);
    });
}

/**
 * @param {string} name
 * @param {string} typed
 */
export function fits(name, typed) {
  const [wanted, words] = [wordsOf(typed), wordsOf(name)];
  const [asked, held] = [wanted, words].map((all) => all.filter((one) => EVERYDAY_TITLES.includes(one)));
  if (asked.length && held.length && wanted.length > 1 && !asked.some((one) => held.includes(one))) return false;
  while (wanted.length > 1 && TITLES.includes(wanted[0]) && !words.includes(wanted[0])) wanted.shift();
  return start(wanted, words) || start(wanted, wordsOf(name.replace(APOSTROPHES, " ")));
}

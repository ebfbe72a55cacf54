// Elements and words. Names only ever become text.

import WORDS from "./words.js";

export const fill = (text, values) => text.replace(/\{(\w+)\}/g, (all, name) => values[name] ?? all);
export const say = (key, values = {}) => fill(WORDS[key] ?? key, values);
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

// make("p.hint", {hidden: true}, "Text")
export function make(what, properties = {}, ...children) {
  const [tag, ...classes] = what.split(".");
  const { data, ...rest } = properties;
  const element = Object.assign(document.createElement(tag), rest);
  Object.assign(element.dataset, data);
  element.classList.add(...classes);
  element.append(...children.filter(Boolean));
  return element;
}

export const button = (text, onclick, kind = "") =>
  make(`button${kind}`, { type: "button", onclick }, text);

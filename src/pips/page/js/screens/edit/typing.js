/** A rule as it is typed: `12`, `<4`, `=`. */

/** @import {Region, Rule} from "../../game/types.js" */

/** @type {Record<string, Rule>} */
const SIGNS = { "=": "equals", "!": "unequal", "≠": "unequal", "<": "less", ">": "greater", ".": "empty" };

/** @param {string} key */
export const isRuleKey = (key) => Object.hasOwn(SIGNS, key) || /^\d$/.test(key);

/**
 * What has been typed once a key is added. A digit after a pause starts a new number.
 * @param {string} typed @param {string} key @param {boolean} paused
 */
export function withKey(typed, key, paused) {
  if (typed === "!" && key === "=") return "≠";
  const continues = paused ? /^[<>]$/ : /^[<>]?\d{0,3}$/;
  return /\d/.test(key) && continues.test(typed) ? typed + key : key;
}

/**
 * @param {string} typed @param {number} target for a sign that has no number yet
 * @returns {Pick<Region, "rule" | "target">}
 */
export function ruleOf(typed, target) {
  const digits = typed.replace(/\D/g, "");
  return { rule: SIGNS[typed[0]] ?? (digits ? "sum" : "empty"), target: digits ? Number(digits) : target };
}

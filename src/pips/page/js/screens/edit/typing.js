/** A rule as it is typed: `12`, `<4`, `=`. */

/** @import {Rule} from "../../game/types.js" */

/** @type {Record<string, Rule>} */
const SIGNS = { "=": "equals", "!": "unequal", "≠": "unequal", "<": "less", ">": "greater", ".": "empty" };

/** @param {string} key */
export const isRuleKey = (key) => Object.hasOwn(SIGNS, key) || /^\d$/.test(key);

/**
 * What has been typed once a key is added. A digit continues a number, and a sign starts a new rule.
 * @param {string} typed @param {string} key
 */
export function withKey(typed, key) {
  if (typed === "!" && key === "=") return "≠";
  return /\d/.test(key) && /^[<>]?\d{0,3}$/.test(typed) ? typed + key : key;
}

/** @param {string} typed @returns {{rule: Rule, target?: number}} */
export function ruleOf(typed) {
  const digits = typed.replace(/\D/g, "");
  return { rule: SIGNS[typed[0]] ?? (digits ? "sum" : "empty"), target: digits ? Number(digits) : undefined };
}

/** Buttons and fields that the views share. */

import { icon } from "../dom/icons.js";
import { h } from "../dom/vdom.js";

/** @import {IconName} from "../dom/icons.js" */
/** @import {Content, VNode} from "../dom/vdom.js" */

/**
 * @typedef {{icon?: IconName, look?: string, off?: boolean, pressed?: boolean, label?: string, key?: string, subject?: string, python?: boolean}} Options
 */

/**
 * A button that is `off` stays focusable, so that a keyboard user keeps their place. `subject` is what it acts
 * on, where that changes while its label does not. One that needs `python` shows how far that has loaded.
 * @param {Content} content @param {() => unknown} act @param {Options} [options]
 */
export function button(content, act, options = {}) {
  const { icon: name, look = "plain", off, pressed, label, key, subject, python } = options;
  return h(
    `button.${look}`,
    {
      type: "button",
      key,
      onclick: () => off || act(),
      "aria-disabled": off || undefined,
      "aria-pressed": pressed,
      "aria-label": label,
      title: label,
      "data-subject": subject,
      "data-python": python || undefined,
    },
    name && icon(name),
    typeof content === "string" ? h("span", {}, content) : content,
  );
}

/** @param {IconName} name @param {string} label @param {() => unknown} act @param {Options} [options] */
export const iconButton = (name, label, act, options) =>
  button(null, act, { icon: name, label, look: "bare", ...options });

/**
 * The one action that a view is for.
 * @param {string} text @param {() => unknown} act @param {Options} [options]
 */
export const mainButton = (text, act, options) =>
  button(text, act, { look: "primary.main", key: "main", ...options });

/**
 * A main button for a series of different actions, in which the second half of a double tap must not take the next.
 * @param {string} text @param {() => unknown} act @param {Options} [options]
 */
export const stepButton = (text, act, options) => mainButton(text, act, { subject: text, ...options });

/**
 * A row of buttons of which one is pressed.
 * @template {string} T
 * @param {string} label @param {[T, Content, string?][]} options value, content and label of each
 * @param {T | null} current @param {(value: T) => void} choose
 */
export function segments(label, options, current, choose) {
  return h(
    "div.segments",
    { role: "group", "aria-label": label },
    options.map(([value, content, name]) =>
      button(content, () => choose(value), { look: "segment", pressed: value === current, label: name }),
    ),
  );
}

/**
 * Buttons that are one stop for Tab, as a toolbar is. The arrows move among them.
 * @param {string} tag @param {string} label @param {VNode[]} buttons @param {Content} [after]
 */
export function toolbar(tag, label, buttons, after) {
  const stop = buttons.find(({ props }) => props["aria-pressed"]) ?? buttons[0];
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const from = /** @type {Element} */ (event.target);
    const next = { ArrowLeft: from.previousElementSibling, ArrowRight: from.nextElementSibling }[event.key];
    if (from instanceof HTMLButtonElement && next instanceof HTMLButtonElement) next.focus();
  };
  return h(
    tag,
    { role: "toolbar", "aria-label": label, onkeydown },
    buttons.map((each) => ({ ...each, props: { ...each.props, tabindex: each === stop ? 0 : -1 } })),
    after,
  );
}

/** @param {Event} event */
export const fieldOf = (event) => /** @type {HTMLInputElement} */ (event.currentTarget);

/**
 * Each keystroke that makes an allowed number counts at once.
 * @param {string} label @param {number | null} value @param {[number, number]} range
 * @param {(value: number) => void} change
 */
export function numberField(label, value, [min, max], change) {
  const typed = (/** @type {Event} */ event) => {
    const number = fieldOf(event).valueAsNumber;
    if (Number.isInteger(number) && number >= min && number <= max) change(number);
  };
  return h("input.number", {
    type: "number",
    inputmode: "numeric",
    "aria-label": label,
    min,
    max,
    value: value ?? "",
    oninput: typed,
    onfocus: (/** @type {Event} */ event) => fieldOf(event).select(),
    onblur: (/** @type {Event} */ event) => (fieldOf(event).value = String(value ?? "")),
  });
}

/**
 * A number with minus and plus.
 * @param {string} label @param {number} value @param {[number, number]} range
 * @param {(value: number) => void} change
 */
export const stepper = (label, value, [min, max], change) =>
  h(
    "div.stepper",
    {},
    iconButton("minus", `${label}: one less`, () => change(value - 1), { off: value <= min }),
    numberField(label, value, [min, max], change),
    iconButton("plus", `${label}: one more`, () => change(value + 1), { off: value >= max }),
  );

/**
 * A button that opens the file chooser.
 * @param {Content} content @param {string} look @param {string | undefined} accept
 * @param {(...files: File[]) => unknown} take @param {"environment"} [capture] opens the camera instead
 */
export function fileButton(content, look, accept, take, capture) {
  const chosen = (/** @type {Event} */ event) => {
    const field = fieldOf(event);
    if (field.files?.length) take(...field.files);
    field.value = "";
  };
  return h(
    `label.file.${look}`,
    {},
    content,
    h("input.unseen", { type: "file", accept, capture, multiple: !capture, onchange: chosen }),
  );
}

/** @param {() => unknown} act */
export const onSubmit = (act) => ({
  onsubmit(/** @type {Event} */ event) {
    event.preventDefault();
    act();
  },
});

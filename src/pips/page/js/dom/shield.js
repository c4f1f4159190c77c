/**
 * No button changes its meaning under a finger. When something else comes to lie where a button was just
 * tapped, that spot is covered for a moment, so the second half of a double tap lands on nothing.
 * A button that only changes its label, as Hint does, is there to be tapped again and again. It ignores only
 * a tap that comes too soon to be meant.
 */

import { DOUBLE_TAP_MS, isVirtualClick } from "./gesture.js";

const BUTTONS = "button, summary, label.file";
/** How far, in pixels, the second tap may land from the first. */
const REACH = 28;
/** From one press to the next. A double tap is quicker than this, and tapping on by choice is slower. */
const BOUNCE_MS = 200;
const shield = Object.assign(document.createElement("div"), { className: "shield" });

/** @typedef {{control: Element | null, subject?: string | null}} Meaning what a tap would reach */

/**
 * The last tap on a button or a dialog's backdrop, until the user acts elsewhere.
 * @type {{x: number, y: number, meaning: Meaning} | null}
 */
let tapped = null;
/** @type {Animation | null} */
let raised = null;
let pressedAt = 0;
/** The last button to be clicked, as it was then. @type {{button: Element, label: string, pressedAt: number} | null} */
let clicked = null;

/** @param {Element | undefined} element @returns {Meaning} */
function meaningOf(element) {
  const control = element?.closest(`${BUTTONS}, input, textarea, #board, dialog`) ?? null;
  return { control, subject: control?.getAttribute("data-subject") };
}

/** A running clock in a label does not change what the button does. @param {Element} button */
const labelOf = (button) =>
  `${button.getAttribute("aria-label") ?? button.textContent}`.replace(/\d+(:\d\d)+/g, "");

function watch() {
  if (tapped) {
    const was = tapped.meaning;
    const now = meaningOf(document.elementsFromPoint(tapped.x, tapped.y).find((each) => each !== shield));
    if (now.control && (now.control !== was.control || now.subject !== was.subject)) raise(tapped);
    tapped.meaning = now;
  }
  // Only what is inside an open dialog can lie above it.
  const holder = document.querySelector("dialog[open]") ?? document.body;
  if (raised && shield.parentNode !== holder) holder.append(shield);
}

/** @param {{x: number, y: number}} point */
function raise({ x, y }) {
  Object.assign(shield.style, { left: `${x}px`, top: `${y}px` });
  raised?.cancel();
  raised = shield.animate(null, DOUBLE_TAP_MS);
  raised.onfinish = () => {
    raised = null;
    shield.remove();
  };
}

/** @param {MouseEvent} event @param {Element} control */
function remember({ clientX, clientY }, control) {
  tapped = { x: clientX, y: clientY, meaning: meaningOf(control) };
}

/** @param {MouseEvent} event */
function onClick(event) {
  const button = event.target instanceof Element && event.target.closest(BUTTONS);
  if (!button || isVirtualClick(event)) return;
  const [before, label] = [clicked, labelOf(button)];
  clicked = { button, label, pressedAt };
  if (before?.button === button && before.label !== label && pressedAt - before.pressedAt < BOUNCE_MS) {
    event.preventDefault();
    event.stopPropagation();
  } else remember(event, button);
}

/** @param {PointerEvent} event */
function onPress(event) {
  pressedAt = event.timeStamp;
  if (event.target instanceof HTMLDialogElement) remember(event, event.target);
  else if (tapped && Math.hypot(event.clientX - tapped.x, event.clientY - tapped.y) > REACH) tapped = null;
}

export function guardTaps() {
  Object.assign(shield.style, { width: `${2 * REACH}px`, height: `${2 * REACH}px` });
  addEventListener("click", onClick, true);
  addEventListener("pointerdown", onPress, true);
  addEventListener("keydown", () => (tapped = null), true);
  // Focus stays where it was.
  shield.addEventListener("mousedown", (event) => event.preventDefault());
  const changes = {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["open", "data-subject"],
  };
  new MutationObserver(watch).observe(document.body, changes);
}

/** Puts the views into the document, and minds what they cannot describe: dialogs, focus and scrolling. */

import { screenOf } from "../app/screens.js";
import { boardView } from "../board/board.js";
import { render } from "../dom/vdom.js";
import { EXAMPLE, boardOf } from "../game/puzzle.js";
import { titleOf } from "../game/words.js";
import { dialogView } from "./dialogs.js";
import { appView } from "./frame.js";

/** @import {State} from "../app/state.js" */
/** @import {Placement} from "../game/types.js" */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const dialogElements = /** @type {HTMLDialogElement[]} */ ([byId("dialog"), byId("help")]);

/** @type {Element[]} */
let keptInView = [];

/** @param {State} state @param {State} [before] */
export function draw(state, before) {
  const focused = document.activeElement;
  document.documentElement.dataset.theme = state.settings.theme;
  document.title = screenOf(state).board ? `${titleOf(state.board.name)} – Pips Solver` : "Pips Solver";
  render(byId("app"), appView(state));
  render(dialogElements[0], dialogView(state));
  setOpen(dialogElements[0], state.dialog !== null && state.dialog !== "help");
  setOpen(dialogElements[1], state.dialog === "help");
  const moved = state.screen !== before?.screen;
  if (moved) scrollTo(0, 0);
  if (focused && !focused.isConnected && document.activeElement === document.body)
    rescueFocus(moved && !focused.closest(".actions"));
  showWholeLines();
  keepInView();
}

/** Trims a hint or a step that has to scroll, so that its edge does not cut through a line of text. */
export function showWholeLines() {
  const body = document.querySelector(":is(.steady, .hint) .card-body");
  if (!(body instanceof HTMLElement)) return;
  body.style.maxHeight = "";
  if (body.scrollHeight <= body.clientHeight + 1) return;
  const line = parseFloat(getComputedStyle(body).lineHeight);
  body.style.maxHeight = `${Math.max(1, Math.floor((body.clientHeight + 1) / line)) * line}px`;
}

/** @param {HTMLDialogElement} dialog @param {boolean} open */
function setOpen(dialog, open) {
  if (open && !dialog.open) dialog.showModal();
  if (!open && dialog.open) dialog.close();
}

/** The focused element is gone, so a keyboard user needs somewhere to go on from. @param {boolean} fromTop */
function rescueFocus(fromTop) {
  const places = ["dialog[open] button", fromTop ? "h1" : ".main", "h1"];
  const place = places.map((selector) => document.querySelector(selector)).find(Boolean);
  /** @type {HTMLElement | undefined} */ (place)?.focus({ preventScroll: true });
}

/** Scrolls the strip or card round an element when it first asks to be seen, and never the page. */
function keepInView() {
  const asking = [...document.querySelectorAll("[data-keep-in-view]")].filter(
    (each) => each.getClientRects().length,
  );
  for (const element of asking.filter((each) => !keptInView.includes(each))) {
    const holder = /** @type {HTMLElement} */ (element.parentElement);
    const { offsetLeft, offsetTop, offsetWidth } = /** @type {HTMLElement} */ (element);

    const [box, room] = [element, holder].map((each) => each.getBoundingClientRect());
    const seen =
      box.left >= room.left && box.right <= room.right && box.top >= room.top && box.bottom <= room.bottom;
    if (!seen) holder.scrollTo(offsetLeft - (holder.clientWidth - offsetWidth) / 2, offsetTop);
  }
  keptInView = asking;
}

/** The pictures of the worked example in Help. */
export function drawHelp() {
  /** @type {readonly Placement[]} */
  const moves = [
    { cells: [[0, 0], [1, 0]], pips: [3, 3] },
    { cells: [[0, 1], [1, 1]], pips: [1, 5] },
    { cells: [[0, 2], [1, 2]], pips: [2, 4] },
  ]; // prettier-ignore
  for (const figure of document.querySelectorAll("[data-example-moves]")) {
    const placements = moves.slice(0, Number(figure.getAttribute("data-example-moves")));
    render(figure, boardView(boardOf(EXAMPLE), { placements }));
  }
}

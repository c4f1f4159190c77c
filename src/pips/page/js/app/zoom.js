/** Zooming the board alone, so that the tray and the buttons stay where they are. */

import { claimed, distance } from "../dom/gesture.js";
import { pointing } from "./captions.js";
import { screenOf } from "./screens.js";
import { defineSlice, subscribe } from "./store.js";

/** @import {State} from "./state.js" */

/** A zoom of 1 fits the board to its room. */
export const zooming = defineSlice("zoom", { initial: { zoom: 1 }, resetOn: { open: ["zoom"] } });

const MOST_ZOOM = 6;
const BUTTON_ZOOM = 1.8;

/** The pointers that move the board, each at its last place. @type {Map<number, PointerEvent>} */
const fingers = new Map();

/** @param {string} selector */
const find = (selector) => /** @type {Element} */ (document.querySelector(selector));

/**
 * Zooms so that what was at the point `from` comes to lie at `to`.
 * @param {number} wanted @param {number[]} from @param {number[]} [to]
 */
function zoomTo(wanted, from, to = from) {
  const before = find("#board").getBoundingClientRect();
  const [across, down] = [(from[0] - before.x) / before.width, (from[1] - before.y) / before.height];
  const zoom = Math.max(1, Math.min(MOST_ZOOM, wanted));
  if (zoom !== zooming.now.zoom) zooming.set({ zoom });
  // By then the board has been drawn at its new size.
  queueMicrotask(() => {
    const { x, y, width, height } = find("#board").getBoundingClientRect();
    find(".board-room").scrollBy(x + across * width - to[0], y + down * height - to[1]);
  });
}

export function toggleZoom() {
  const { x, y, width, height } = find(".board-room").getBoundingClientRect();
  zoomTo(zooming.now.zoom > 1 ? 1 : BUTTON_ZOOM, [x + width / 2, y + height / 2]);
}

/** @param {PointerEvent[]} points */
const middle = (points) =>
  /** @type {const} */ (["clientX", "clientY"]).map(
    (axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length,
  );

/** Whether one finger alone is painting or dragging, and so does not pan. */
let busy = false;

/** @param {PointerEvent} event */
function move(event) {
  if (!fingers.has(event.pointerId) || !event.buttons) return;
  const before = [...fingers.values()];
  const now = [...fingers.set(event.pointerId, event).values()];
  if (now.length === 1 && (busy || zooming.now.zoom === 1)) return;
  const spread = now.length > 1 ? distance(now[0], now[1]) / distance(before[0], before[1]) : 1;
  if (Number.isFinite(spread)) zoomTo(zooming.now.zoom * spread, middle(before), middle(now));
}

/** @param {PointerEvent} event */
const lift = (event) => fingers.delete(event.pointerId);

/** For the room that the board lies in. */
export const ZOOM_LISTENERS = {
  onpointerdown(/** @type {PointerEvent} */ event) {
    if (event.isPrimary) fingers.clear();
    busy = claimed.has(event);
    fingers.set(event.pointerId, event);
  },
  onpointermove: move,
  onpointerup: lift,
  onpointercancel: lift,
  // A pinch on a trackpad arrives as the wheel with Ctrl.
  onwheel(/** @type {WheelEvent} */ event) {
    if (!event.ctrlKey) return;
    event.preventDefault();
    const step = Math.max(-25, Math.min(25, event.deltaY));
    zoomTo(zooming.now.zoom * Math.exp(-step / 100), [event.clientX, event.clientY]);
  },
};

export function startZoom() {
  visualViewport?.addEventListener("resize", () =>
    document.body.classList.toggle("magnified", (visualViewport?.scale ?? 1) > 1.05),
  );
  subscribe(followCaptions);
}

/**
 * A zoomed board scrolls to the place that a new sentence, or a tapped name, speaks of.
 * @param {State} now @param {State} before
 */
function followCaptions(now, before) {
  if (zooming.of(now).zoom === 1) return;
  const { pointed } = pointing.of(now);
  const [said, saidBefore] = [now, before].map((each) =>
    JSON.stringify(screenOf(each).captions?.(each).shown),
  );
  if (said === saidBefore && !pointed) return;
  const lit = document.querySelector(
    pointed ? "#board .pointed" : "#board :is(.ring, .ghosts .tile, .tile.chosen)",
  );
  lit?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

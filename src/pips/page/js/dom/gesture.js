/** Tells a tap from a drag, for mouse, pen and finger alike. */

const SLOP_PIXELS = 7;
export const DOUBLE_TAP_MS = 400;

/** @param {PointerEvent} a @param {PointerEvent} b */
export const distance = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** @type {{event: PointerEvent, subject?: string} | null} */
let lastTap = null;

/**
 * Follows one press until it ends. `move` and `drop` are called only once it has become a drag. `tap` is
 * told whether it is the second of a double tap: two taps on different subjects never are, however close.
 * A second finger cancels the press: that is a pinch.
 * A press with a `move` or a `drop` is claimed, so nothing further out treats it as a pan.
 * @param {PointerEvent} press
 * @param {{subject?: string, tap?: (again: boolean) => unknown, move?: (event: PointerEvent) => void, drop?: (event: PointerEvent) => void, cancel?: () => void}} handlers
 */
export function followPointer(press, { subject, tap, move, drop, cancel }) {
  if (!press.isPrimary || press.button !== 0) return;
  if (move || drop) claimed.add(press);
  const listening = new AbortController();
  const { signal } = listening;
  let dragging = false;
  /**
   * @param {"pointermove" | "pointerup" | "pointercancel"} type @param {(event: PointerEvent) => void} handle
   */
  const on = (type, handle) =>
    addEventListener(type, (event) => event.pointerId === press.pointerId && handle(event), { signal });
  const abandon = () => {
    listening.abort();
    cancel?.();
  };
  on("pointermove", (event) => {
    dragging ||= distance(event, press) > SLOP_PIXELS;
    if (dragging) move?.(event);
  });
  on("pointerup", (event) => {
    listening.abort();
    const before = lastTap && lastTap.subject === subject ? lastTap.event : null;
    lastTap = dragging ? null : { event, subject };
    if (dragging) return drop?.(event);
    const soon = before !== null && press.timeStamp - before.timeStamp < DOUBLE_TAP_MS;
    tap?.(soon && distance(before, press) < 2 * SLOP_PIXELS);
  });
  on("pointercancel", abandon);
  addEventListener("pointerdown", abandon, { signal, capture: true });
}

/** The presses that drag something. @type {WeakSet<PointerEvent>} */
export const claimed = new WeakSet();

/** Whether a click came from a key or an assistive tool, with no press before it. @param {MouseEvent} event */
export const isVirtualClick = (event) => event.detail === 0 && !("pointerType" in event && event.pointerType);

/**
 * A touchmove listener for what is dragged over. Without it a quick stroke starts a fling that scrolls
 * nothing, and the browser spends the next tap on stopping it.
 * @param {TouchEvent} event
 */
export function holdStill(event) {
  if (event.cancelable && event.touches.length === 1) event.preventDefault();
}

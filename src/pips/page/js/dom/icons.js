/** Line icons on a 24 by 24 grid. */

import { h } from "./vdom.js";

const PATHS = {
  back: "M14.5 6l-6 6 6 6",
  forward: "M9.5 6l6 6-6 6",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4",
  redo: "M16 5l4 4-4 4M20 9H10a5 5 0 000 10h4",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  menu: "M4 7h16M4 12h16M4 17h16",
  eraser: "M9 19l-5-5L14 4l7 7-8 8zM8.5 9.5l7 7M9 19h11",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  turn: "M19.5 13A7.5 7.5 0 1117 6.5L20 9M20 4v5h-5",
  lift: "M8 6h11a2 2 0 012 2v8a2 2 0 01-2 2H8l-5-6zM11.5 9.5l5 5M16.5 9.5l-5 5",
  bulb: "M9.5 21h5M9 17.5h6c0-3 3.5-4 3.5-8a6.5 6.5 0 00-13 0c0 4 3.5 5 3.5 8z",
  steps: "M4 19h5v-5h5V9h6V5",
  picture:
    "M6 4h12a2 2 0 012 2v12a2 2 0 01-2 2H6a2 2 0 01-2-2V6a2 2 0 012-2zM4 16l5-4 8 8M14 17l3-3 3 2M15 9h.01",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM8.5 13a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
  brush: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  enlarge: "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5L21 21M8 10.5h5M10.5 8v5",
  shrink: "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5L21 21M8 10.5h5",
  file: "M6 3h8l5 5v13H6zM14 3v5h5M9.5 13h6M9.5 17h6",
  domino: "M4 7h16a2 2 0 012 2v6a2 2 0 01-2 2H4a2 2 0 01-2-2V9a2 2 0 012-2zM12 7v10M7 12h.01M17 12h.01",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  help: "M12 3a9 9 0 100 18 9 9 0 000-18zM9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1-1.5 2M12 17h.01",
  clock: "M12 4a8 8 0 100 16 8 8 0 000-16zM12 8v4.5l3 1.5",
  hide: "M3 10c4 6 14 6 18 0M7 13.5L5.5 16M12 14.5v3M17 13.5l1.5 2.5",
  spark: "M12 3l2.2 6.8L21 12l-6.8 2.2L12 21l-2.2-6.8L3 12l6.8-2.2z",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PATHS[name] }));

/** The dialog that gives a link and downloads. */

import { go } from "../app/navigation.js";
import { h } from "../dom/vdom.js";
import { resultMessage } from "../saved/results.js";
import { button, fieldOf } from "../ui/controls.js";
import { copyField, download, shared, sharing } from "./share.js";

/** @import {State} from "../app/state.js" */

/** @param {State} state */
export function shareDialog(state) {
  if (state.board.doubts?.length)
    return [
      h("p", {}, "Your picture was not read for sure, so a link or a file might hold the wrong puzzle."),
      button("Check the reading", () => go("doubts"), { look: "primary" }),
    ];
  const { link } = sharing.of(state);
  const copy = () => copyField("link", "Link");
  const selectAll = (/** @type {Event} */ event) => fieldOf(event).select();
  const result = resultMessage(state, location.origin + location.pathname);
  return [
    result && [
      h("textarea", { id: "result", rows: 5, readonly: true, "aria-label": "Your result", value: result }),
      button("Copy your result", () => copyField("result", "Result"), { look: "primary", key: "result" }),
      h("h3", {}, "The puzzle"),
    ],
    h(
      "p",
      {},
      `The link holds the whole puzzle, ${shared().placed.length ? "with the dominoes laid so far" : "and not its answer"}.`,
    ),
    h(
      "div.row",
      {},
      h("input", {
        id: "link",
        type: "text",
        readonly: true,
        "aria-label": "Link",
        value: link,
        onfocus: selectAll,
      }),
      button("Copy", copy, { look: "primary.snug", off: !link }),
    ),
    h("h3", {}, "Download"),
    h(
      "div.row.grades",
      { role: "group", "aria-label": "Download" },
      button("Text", () => download("pips")),
      button("JSON", () => download("json")),
      button("PNG", () => download("png")),
      button("SVG", () => download("svg")),
    ),
  ];
}

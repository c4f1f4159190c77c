/** The picture that a board was read from, and the reader's doubts about it. */

import { dismissDoubt, visitDoubt } from "../actions/edit.js";
import { openDialog } from "../actions/navigate.js";
import { h } from "../dom/vdom.js";
import { openDoubts, scanOf } from "../model/state.js";
import { counted } from "../model/words.js";
import { set } from "../store.js";
import { button, iconButton } from "./controls.js";
import { card, sentence } from "./message.js";

/** @import {State} from "../model/state.js" */

/** @param {State} state */
export function pictureBeside(state) {
  const scan = scanOf(state);
  if (!scan?.url) return null;
  // The server reads formats, such as HEIC, that not every browser can show.
  const hide = () => set({ scan: { ...scan, url: "" } });
  return h(
    "div.picture",
    { key: "picture" },
    button(h("img", { src: scan.url, alt: "", onerror: hide }), () => openDialog("picture"), {
      look: "bare.enlarge",
      label: "Enlarge your picture",
    }),
    iconButton("close", "Hide the picture", hide, { look: "plain.put-away" }),
  );
}

/** One doubt at a time. @param {State} state */
export function doubtCard(state) {
  const [scan, doubts] = [scanOf(state), openDoubts(state)];
  if (!scan || !doubts.length) return null;
  const [doubt] = doubts;
  const hasPlace = doubt.cells.length > 0 || doubt.region !== null || doubt.domino !== null;
  const aside = [
    hasPlace && button("Fix", () => visitDoubt(doubt), { look: "bare" }),
    button("It’s right", () => dismissDoubt(doubt), { look: "bare" }),
  ];
  return h(
    "div.message",
    { key: "doubts", role: "status" },
    card(
      { title: `${counted(doubts.length, "thing")} to check`, aside },
      h("p", {}, sentence(scan.board, doubt.template || doubt.text)),
    ),
  );
}

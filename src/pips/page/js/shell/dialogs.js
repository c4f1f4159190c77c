/** The dialogs. To add one, add a row: its name is then its part of the address. */

import { openDialog } from "../app/navigation.js";
import { h } from "../dom/vdom.js";
import { isComplete } from "../game/board.js";
import { savedDialog } from "../saved/views.js";
import { pictureDialog } from "../scan/views.js";
import { finishDialog } from "../screens/edit/finish-view.js";
import { shareDialog } from "../share/view.js";
import { sources } from "../sources/state.js";
import { choiceList, dayPicker, pasteBox, unsuppliedDay } from "../sources/views.js";
import { iconButton } from "../ui/controls.js";
import { menu } from "./menu.js";
import { notices } from "./notices.js";

/** @import {Dialog} from "../app/screens.js" */
/** @import {State} from "../app/state.js" */

/** @type {Record<string, Dialog>} */
export const DIALOGS = {
  menu: { title: "Menu", body: menu },
  help: { title: "Help" },
  day: { title: "Another day", body: dayPicker },
  unsupplied: { title: "Bring the day’s puzzle", body: unsuppliedDay },
  open: { title: "Paste or open a puzzle", body: pasteBox },
  choose: {
    title: "Which puzzle?",
    body: choiceList,
    canReturn: (state) => sources.of(state).choices.length > 0,
  },
  finish: { title: "Finish this draft", body: finishDialog, canReturn: ({ screen }) => screen === "edit" },
  share: { title: "Share and save", body: shareDialog, canReturn: ({ board }) => isComplete(board) },
  saved: { title: "Saved boards", body: savedDialog },
  picture: {
    title: "Your picture",
    body: pictureDialog,
    canReturn: ({ board }) => Boolean(board.pictures?.length),
  },
};

/** @param {State} state */
export function dialogView(state) {
  const { title, body } = DIALOGS[state.dialog ?? ""] ?? {};
  if (!body) return null;
  return [
    h(
      "div.dialog-head",
      {},
      h("h2", { id: "dialog-title" }, title),
      iconButton("close", "Close", () => openDialog(null)),
    ),
    notices(state),
    h(
      "div.dialog-body.stack",
      { key: state.dialog, tabindex: state.dialog === "picture" ? 0 : undefined },
      body(state),
    ),
  ];
}

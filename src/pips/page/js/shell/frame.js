/** The whole page as a function of the state. */

import { go, openDialog } from "../app/navigation.js";
import { screenOf, screens } from "../app/screens.js";
import { h } from "../dom/vdom.js";
import { isComplete } from "../game/board.js";
import { pictureButton } from "../scan/views.js";
import { share } from "../share/share.js";
import { button, iconButton } from "../ui/controls.js";
import { notices } from "./notices.js";

/** @import {Screen} from "../app/screens.js" */
/** @import {State} from "../app/state.js" */

const ICON = document.querySelector("link[rel=icon]")?.getAttribute("href");

/** @param {State} state */
export const appView = (state) => [
  header(state),
  screenOf(state).view(state),
  h(
    "aside",
    { "aria-label": "Messages" },
    !state.dialog && notices(state),
    h("p.unseen", { role: "status" }, state.spoken),
  ),
];

/** @param {State} state */
function header(state) {
  const { board: showsBoard, beforeLeaving = (leave) => leave() } = screenOf(state);
  const tab = (/** @type {[string, Screen]} */ [name, screen]) =>
    screen.tab &&
    h(
      "button.segment",
      {
        type: "button",
        role: "tab",
        "aria-selected": name === state.screen,
        onclick: () => beforeLeaving(() => go(name)),
        onkeydown: toNextTab,
      },
      screen.tab,
    );
  return h(
    "header.bar",
    { class: { "at-home": !showsBoard } },
    button([h("img", { src: ICON, alt: "" }), h("span", {}, "Pips Solver")], () => go("home"), {
      look: "bare.brand",
      label: "Pips Solver: first screen",
    }),
    showsBoard &&
      h("div.segments", { key: "tabs", role: "tablist", "aria-label": "View" }, [...screens].map(tab)),
    h(
      "div.corner",
      { key: "corner" },
      showsBoard && pictureButton(state),
      showsBoard &&
        iconButton("share", "Share and save", share, {
          look: "bare.roomy",
          off: !isComplete(state.board),
          key: "share",
        }),
      iconButton("help", "Help", () => openDialog("help"), {
        look: showsBoard ? "bare.roomy" : "bare",
        key: "help",
      }),
      iconButton("menu", "Menu", () => openDialog("menu"), { key: "menu" }),
    ),
  );
}

/** The arrows move among the tabs, and Enter opens one. @param {KeyboardEvent} event */
function toNextTab(event) {
  const tab = /** @type {HTMLElement} */ (event.currentTarget);
  const next = { ArrowLeft: tab.previousElementSibling, ArrowRight: tab.nextElementSibling }[event.key];
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
}

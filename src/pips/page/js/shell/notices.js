/** The toasts that show a notice, and what the page is waiting for. */

import { say } from "../app/captions.js";
import { cancelRequest } from "../app/requests.js";
import { set } from "../app/store.js";
import { undo } from "../app/undo.js";
import { h } from "../dom/vdom.js";
import { button, iconButton } from "../ui/controls.js";

/** @import {State} from "../app/state.js" */

/** @param {State} state */
export function notices(state) {
  const { notice, busy } = state;
  const toast =
    notice &&
    h(
      "div.toast",
      { class: { error: notice.error } },
      h("p", {}, notice.sentence ? say(state, notice.sentence) : notice.text),
      notice.undo && button("Undo", undo, { look: "bare" }),
      notice.action && button(notice.action.label, notice.action.act, { look: "bare" }),
      iconButton("close", "Dismiss", () => set({ notice: null })),
    );
  const waiting =
    busy && h("div.toast.busy", {}, h("p", {}, busy), button("Cancel", cancelRequest, { look: "bare" }));
  return h(
    "div.notices",
    { key: "notices" },
    h("div", { role: "alert" }, toast),
    h("div", { role: "status" }, waiting),
  );
}

/** An explanation, a step at a time. */

import { closeLesson, showStep } from "../actions/solve.js";
import { h } from "../dom/vdom.js";
import { button, mainButton } from "./controls.js";
import { card, sentence } from "./message.js";

/** @import {State} from "../model/state.js" */
/** @import {Board} from "../model/types.js" */

/** @param {Board} board @param {NonNullable<State["lesson"]>} lesson */
export function lessonParts(board, { steps, at, message_template }) {
  const { title, template, chain } = steps[at];
  const isLast = at === steps.length - 1;
  const argument = chain?.length
    ? [
        h(
          "ol.chain",
          {},
          chain.map((link) => h("li", {}, sentence(board, link.template))),
        ),
        conclusion(board, template, chain),
      ]
    : h("p", {}, sentence(board, template));
  const message = card(
    { title, aside: h("span.count", {}, `Step ${at + 1} of ${steps.length}`), close: closeLesson },
    h("div", { key: at, "data-keep-in-view": "top" }),
    argument,
    isLast && h("p.summary", {}, sentence(board, message_template)),
    at > 0 &&
      h(
        "div.earlier",
        { "aria-hidden": true },
        h("h3", {}, "The step before"),
        h("p", {}, sentence(board, steps[at - 1].template)),
      ),
  );
  return {
    message: [h("progress", { max: steps.length, value: at + 1, "aria-hidden": true }), message],
    buttons: [
      button("Back", () => showStep(at - 1), { icon: "back", off: !at, key: "back" }),
      isLast ? mainButton("Done", closeLesson) : mainButton("Next", () => showStep(at + 1)),
    ],
  };
}

/** What a what-if's text says after its chain. @param {Board} board @param {string} template @param {{template: string}[]} chain */
function conclusion(board, template, chain) {
  const last = chain[chain.length - 1].template;
  const end = template.lastIndexOf(last);
  return h("p", {}, sentence(board, end < 0 ? template : template.slice(end + last.length).trim()));
}

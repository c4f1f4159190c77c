/** An explanation, a step at a time. */

import { say } from "../../app/captions.js";
import { saidOn } from "../../coach/explanation.js";
import { h } from "../../dom/vdom.js";
import { card } from "../../ui/card.js";
import { button, mainButton } from "../../ui/controls.js";
import { closeExplanation, turnPage } from "./explanation.js";

/** @import {State} from "../../app/state.js" */
/** @import {Sentence} from "../../game/sentence.js" */
/** @import {SolveState} from "./state.js" */

/** @param {State} state @param {NonNullable<SolveState["explanation"]>} explanation */
export function explanationParts(state, explanation) {
  const { steps, pages, at, closing } = explanation;
  const { step } = pages[at];
  const isLast = at === pages.length - 1;
  const said = saidOn(explanation);
  const paragraph = (/** @type {Sentence} */ sentence, /** @type {number} */ index) => {
    const current = index === said.length - 1;
    return h(
      "p.link",
      { key: `${step} ${index}`, class: { current }, "data-keep-in-view": current },
      say(state, sentence),
    );
  };
  const message = card(
    {
      title: steps[step].title,
      aside: h("span.count", {}, `Step ${step + 1} of ${steps.length}`),
      close: closeExplanation,
    },
    said.map(paragraph),
    isLast && h("p.summary", {}, say(state, closing)),
  );
  return {
    message: [h("progress", { max: pages.length, value: at + 1, "aria-hidden": true }), message],
    buttons: [
      button("Back", () => turnPage(at - 1), { icon: "back", off: !at, key: "back" }),
      isLast ? mainButton("Done", closeExplanation) : mainButton("Next", () => turnPage(at + 1)),
    ],
  };
}

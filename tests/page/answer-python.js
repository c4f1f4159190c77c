/** Run by tests/test_page_game.py: reads a job's name and a JSON list, and prints the page's result for each item. */

import { json } from "node:stream/consumers";
import { described, searched } from "./game-report.js";
import { readDay } from "../../src/pips/page/js/game/day.js";
import { readLink } from "../../src/pips/page/js/game/link.js";

const JOBS = { described, searched, link: (text) => readLink(text, "link"), day: (text) => readDay(text) };

const job = JOBS[process.argv[2]];
console.log(JSON.stringify((await json(process.stdin)).map((item) => job(item))));

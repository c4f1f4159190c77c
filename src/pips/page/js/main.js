/** Starts the page. Nothing here waits for the solver. */

import { arrive } from "./app/navigation.js";
import { replacedBy, sameBoard } from "./app/state.js";
import { set, state } from "./app/store.js";
import { showPictures, tidyPictures } from "./scan/pictures.js";
import { tick } from "./screens/play/clock.js";
import { connect } from "./shell/connect.js";
import { draw, drawHelp } from "./shell/draw.js";
import { listen } from "./shell/listeners.js";
import { probeHost, watchDate } from "./sources/days.js";
import { openLink } from "./sources/files.js";
import { recordOf } from "./storage/records.js";

connect(draw);

// The board may have moved on while this tab was unloaded.
const latest = recordOf(state, state.board.id)?.board;
if (latest && !sameBoard(latest, state.board)) set(replacedBy(state, latest));

listen();
drawHelp();
arrive();
openLink();
watchDate();
probeHost();
showPictures().then(tidyPictures);
setInterval(tick, 1000);
setInterval(watchDate, 1000);

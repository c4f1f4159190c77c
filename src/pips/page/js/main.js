/** Starts the page. Nothing here waits for the solver. */

import { placeAt } from "./app/address.js";
import { arrive } from "./app/navigation.js";
import { openSaves } from "./app/saving.js";
import { sayUnreadable } from "./saved/backup.js";
import { showPictures, tidyPictures } from "./scan/pictures.js";
import { tick } from "./screens/play/clock.js";
import { connect } from "./shell/connect.js";
import { draw, drawHelp } from "./shell/draw.js";
import { listen } from "./shell/listeners.js";
import { probeHost, watchDate } from "./sources/days.js";
import { openLink } from "./sources/files.js";

const isReadable = await openSaves(placeAt(location.hash).subject);

connect(draw);
listen();
drawHelp();
arrive();
if (!isReadable) sayUnreadable();
openLink();
watchDate();
probeHost();
showPictures().then(tidyPictures);
setInterval(tick, 1000);
setInterval(watchDate, 1000);

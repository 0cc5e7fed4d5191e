import { keepForOffline } from "./offline.js";
import { fetchProgram } from "./program.js";
import start from "./wanderlab.js";

document.getElementById("needs").remove();

function showFailure(cause) {
  document.getElementById("message").textContent = `Wanderlab could not be loaded. Try reloading the page. ${cause}`;
}

const program = fetchProgram(document.getElementById("loaded"));
// The rest of the site waits its turn, so that it does not slow the start.
start({ module_or_path: program }).then(keepForOffline, showFailure);

import start from "./wanderlab.js";

start().catch((cause) => {
  document.getElementById("message").textContent = `Wanderlab could not be loaded. ${cause}`;
});

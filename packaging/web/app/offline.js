// The page's side of service-worker.js.

const FONTS = new URL("fonts/", location.href).href;

// On a first visit, a font may be asked for before the worker is there. Asking again lets the worker keep it.
function showFontsToWorker() {
  const shown = new Set();
  const observer = new PerformanceObserver((requests) => {
    for (const { name: address, workerStart } of requests.getEntries()) {
      const isMissed = address.startsWith(FONTS) && workerStart === 0;
      if (!isMissed || shown.has(address)) continue;
      shown.add(address);
      fetch(address).catch(console.warn);
    }
  });
  observer.observe({ type: "resource", buffered: true });
}

export async function keepForOffline() {
  try {
    navigator.serviceWorker.addEventListener("controllerchange", showFontsToWorker, { once: true });
    const registration = await navigator.serviceWorker.register("service-worker.js", { updateViaCache: "none" });
    await registration.update();
  } catch (cause) {
    // Plain http and some frames have no workers. The app needs none while there is a network.
    console.info(`No new copy of Wanderlab is kept for use offline. ${cause}`);
  }
}

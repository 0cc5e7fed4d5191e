import start from "./wanderlab.js";

document.getElementById("needs").remove();

// The bar knows the file's size, since a server that compresses it tells another.
async function withProgress() {
  const bar = document.getElementById("loaded");
  const response = await fetch(new URL("wanderlab_bg.wasm", import.meta.url));
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  const counting = new TransformStream({
    transform(chunk, stream) {
      bar.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counting), { headers: { "Content-Type": "application/wasm" } });
}

start({ module_or_path: withProgress() }).catch((cause) => {
  document.getElementById("message").textContent = `Wanderlab could not be loaded. ${cause}`;
});

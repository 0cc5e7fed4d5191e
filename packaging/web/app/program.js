// Fetches the program. It is stored compressed, since many servers compress nothing.

const GZIP_FIRST_BYTE = 0x1f;

// Some servers send a .gz file with a Content-Encoding, and then the browser has unpacked it already.
async function unpacked(stream) {
  const [sample, whole] = stream.tee();
  const reader = sample.getReader();
  const { value: firstBytes } = await reader.read();
  reader.cancel();
  const isPacked = firstBytes?.[0] === GZIP_FIRST_BYTE;
  return isPacked ? whole.pipeThrough(new DecompressionStream("gzip")) : whole;
}

function countedOn(bar) {
  return new TransformStream({
    transform(chunk, stream) {
      bar.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
}

// `bar` is a progress element, whose end is the unpacked size.
export async function fetchProgram(bar) {
  const response = await fetch(new URL("wanderlab.wasm.gz", import.meta.url));
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  const program = await unpacked(response.body);
  return new Response(program.pipeThrough(countedOn(bar)), { headers: { "Content-Type": "application/wasm" } });
}

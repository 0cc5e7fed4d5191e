// Keeps a whole release in the browser, for when there is no network. packaging/web_site.py fills in the braces.
//
// The server is asked for the page first, so a new release comes with the next visit. An open page is never reloaded.

const RELEASE = "{{release}}";
const APP = "{{app}}";
const FILES = "{{files}}".split(" ");

const SITE = registration.scope;
// Caches belong to a host, which may have several copies of the site.
const RELEASE_PREFIX = `${SITE} release `;
const RELEASE_CACHE = RELEASE_PREFIX + RELEASE;
const FONT_CACHE = `${SITE} fonts`;
// A classroom's network may hang rather than fail.
const PATIENCE_MS = 3000;

const isNamedByContent = (name) => /^app-[0-9a-f]+\//.test(name);

async function download(name) {
  const response = await fetch(name, { cache: isNamedByContent(name) ? "default" : "no-cache" });
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${name}.`);
  // A copy, since a browser refuses a kept page that came by a redirect.
  return new Response(await response.blob(), { headers: response.headers });
}

// If any file is missing, as in the middle of an upload, the release that was kept before stays.
async function keepRelease() {
  const responses = await Promise.all(FILES.map(download));
  const page = await responses[FILES.indexOf("index.html")].clone().text();
  if (!page.includes(APP)) throw new Error("The page is of another release.");
  const cache = await caches.open(RELEASE_CACHE);
  await Promise.all(FILES.map((name, index) => cache.put(name, responses[index])));
  await skipWaiting();
}

// The last one stays, since a page may still be loading it.
async function dropOldReleases() {
  const names = await caches.keys();
  const older = names.filter((name) => name.startsWith(RELEASE_PREFIX) && name !== RELEASE_CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
}

async function keptOrFetched(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

// The server's answer, unless it fails or is slow and there is a `kept` one.
function preferServer(answer, kept) {
  if (!kept) return answer;
  const usable = answer.then((response) => (response.status < 400 ? response : kept)).catch(() => kept);
  const impatient = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([usable, impatient]);
}

async function releaseFile(request, name) {
  const kept = await caches.match(name, { cacheName: RELEASE_CACHE, ignoreVary: true });
  return preferServer(fetch(request, { cache: "no-cache" }), kept);
}

async function font(request) {
  const cache = await caches.open(FONT_CACHE);
  const kept = await cache.match(request);
  const answer = fetch(request).then((response) => {
    if (response.ok) cache.put(request, response.clone()).catch(console.warn);
    return response;
  });
  return preferServer(answer, kept);
}

// The path within the site, where a folder stands for its index.
function nameOf(request) {
  const path = request.url.slice(SITE.length).split(/[?#]/)[0];
  return path === "" || path.endsWith("/") ? `${path}index.html` : path;
}

addEventListener("install", (event) => event.waitUntil(keepRelease()));

addEventListener("activate", (event) => event.waitUntil(dropOldReleases().then(() => clients.claim())));

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SITE)) return;
  const name = nameOf(request);
  if (isNamedByContent(name)) event.respondWith(keptOrFetched(request));
  else if (name.startsWith("fonts/")) event.respondWith(font(request));
  else if (FILES.includes(name)) event.respondWith(releaseFile(request, name));
});

// The page's side of browser.rs.

export const canvas = () => document.getElementById("app");

// With Ctrl or Cmd, these keys are the app's shortcuts. Browsers use them too.
const SHORTCUT_KEYS = /^[123eopsyz]$/i;
// A download may still be reading its bytes until then.
const DOWNLOAD_LIFETIME_MS = 60_000;

// Like egui, go by a key's place on the keyboard where its letter is not Latin.
function latinKey(event) {
  const isLatin = /^[a-z0-9]$/i.test(event.key);
  return isLatin ? event.key : event.code.replace(/^(Key|Digit|Numpad)/, "");
}

function keepFromBrowser(event) {
  // Ctrl+Alt is AltGr, which types a character.
  const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
  const isShortcut = isCommand && SHORTCUT_KEYS.test(latinKey(event));
  if (isShortcut || event.key === "F1") event.preventDefault();
}

// eframe would hear of a finger twice, and the first time take it for a mouse that presses at once.
function leaveToTouchEvents(event) {
  if (event.pointerType === "touch" && event.target === canvas()) event.stopPropagation();
}

export function ready() {
  addEventListener("pointerdown", leaveToTouchEvents, { capture: true });
  addEventListener("keydown", keepFromBrowser, { capture: true });
  document.getElementById("message").hidden = true;
  // eframe takes typed text through an unseen field, and gives it no name.
  document.querySelector("#app ~ input")?.setAttribute("aria-label", "Text to type into Wanderlab");
  canvas().focus();
}

export function fail(cause) {
  removeEventListener("keydown", keepFromBrowser, { capture: true });
  const message = document.getElementById("message");
  message.textContent = `Wanderlab cannot go on. ${cause}`;
  message.hidden = false;
}

export async function upload(mostBytes) {
  const input = document.createElement("input");
  input.type = "file";
  input.hidden = true;
  // Safari drops the choice of an input that is not in the page.
  document.body.append(input);
  const file = await new Promise((resolve) => {
    const finish = () => resolve(input.files[0]);
    input.onchange = finish;
    input.oncancel = finish;
    input.click();
  });
  input.remove();
  if (!file) return null;
  return [file.name, await file.slice(0, mostBytes).arrayBuffer()];
}

export function download(name, bytes) {
  const address = URL.createObjectURL(new Blob([bytes.slice()]));
  const anchor = document.createElement("a");
  anchor.href = address;
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(address), DOWNLOAD_LIFETIME_MS);
}

const storageName = (key) => `wanderlab/${key}`;

// Each tab keeps its own settings in sessionStorage. A new tab starts from the last that any tab wrote.
function keepForThisTab(name, text) {
  try {
    sessionStorage.setItem(name, text);
  } catch {
    // It is full, and an older copy must not hide the one in localStorage.
    sessionStorage.removeItem(name);
  }
}

export function recall(key) {
  const name = storageName(key);
  const text = sessionStorage.getItem(name) ?? localStorage.getItem(name);
  if (text !== null) keepForThisTab(name, text);
  return text;
}

export function remember(key, text) {
  const name = storageName(key);
  keepForThisTab(name, text);
  localStorage.setItem(name, text);
}

export const openTab = (address) => open(address, "_blank") !== null;

// A page on plain http has no clipboard, and one in a course's frame is refused it.
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    showToCopy(text);
    return false;
  }
}

export async function paste() {
  try {
    return (await navigator.clipboard.readText()).replaceAll("\r\n", "\n");
  } catch {
    const dialog = showTextBox("Paste the text here yourself:", "Done");
    await new Promise((resolve) => dialog.addEventListener("close", resolve));
    return dialog.querySelector("textarea").value || null;
  }
}

function showToCopy(text) {
  const area = showTextBox("Copy the link yourself, with Ctrl+C:", "Close").querySelector("textarea");
  area.readOnly = true;
  area.value = text;
  area.select();
}

// Not `prompt`, which shortens a long text.
function showTextBox(request, buttonName) {
  const dialog = document.createElement("dialog");
  dialog.innerHTML = `<form method="dialog" style="font: 16px sans-serif"><label>
    <p>This page may not use the clipboard. ${request}</p>
    <textarea rows="5" style="width: min(70vw, 600px); font-size: 16px"></textarea></label>
    <p><button>${buttonName}</button></p></form>`;
  dialog.onclose = () => {
    dialog.remove();
    canvas().focus();
  };
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export const wantsLessMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function announce(text) {
  document.getElementById("spoken").textContent = text;
}

export const address = () => location.href.split("#")[0];

// A mail program may take the punctuation after a link for part of it, and the browser may percent-encode that.
// Base64's own "-" and "_" stay.
const TRAILING_PUNCTUATION = /(%[0-9a-f]{2}|[^\w-])+$/i;

// The link leaves the address, so that a reload keeps the student's edits instead of opening it again.
export function takeLink() {
  const link = location.hash.slice(1).replace(TRAILING_PUNCTUATION, "");
  history.replaceState(null, "", address());
  addEventListener("hashchange", () => location.reload());
  return link;
}

// The letters of each font in the site's folder, by its name. packaging/script_fonts.py writes both.
let fontIndex;
const fontsAskedFor = new Set();

async function fromFontsFolder(name) {
  const response = await fetch(`fonts/${name}`);
  if (!response.ok) throw new Error(`fonts/${name}: ${response.status}`);
  return response;
}

export async function fetchFont(codePoint) {
  let name;
  try {
    fontIndex ??= fromFontsFolder("index.json").then((response) => response.json());
    const letters = await fontIndex;
    name = Object.keys(letters).find((font) => letters[font].includes(String.fromCodePoint(codePoint)));
    if (!name || fontsAskedFor.has(name)) return null;
    fontsAskedFor.add(name);
    return new Uint8Array(await (await fromFontsFolder(name)).arrayBuffer());
  } catch {
    // The network may be back by the next new letter.
    fontIndex = undefined;
    fontsAskedFor.delete(name);
    return null;
  }
}

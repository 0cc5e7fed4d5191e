// The page's side of browser.rs.

export const canvas = () => document.getElementById("app");

// The app's shortcuts, which browsers use too. Like egui, go by a key's place where its letter is not Latin.
function keepFromBrowser(event) {
  const key = /^[a-z0-9]$/i.test(event.key) ? event.key : event.code.replace(/^(Key|Digit|Numpad)/, "");
  // Ctrl+Alt is AltGr, which types a character.
  const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (event.key === "F1" || (isCommand && /^[123eopsyz]$/i.test(key))) event.preventDefault();
}

export function ready() {
  addEventListener("keydown", keepFromBrowser, { capture: true });
  document.getElementById("message").hidden = true;
  canvas().focus();
}

export function fail(cause) {
  removeEventListener("keydown", keepFromBrowser, { capture: true });
  const message = document.getElementById("message");
  message.textContent = `Wanderlab cannot go on. ${cause}`;
  message.hidden = false;
}

export async function upload(most) {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  const file = await new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve(input.files[0]);
    input.click();
  });
  return file ? [file.name, await file.slice(0, most).arrayBuffer()] : null;
}

export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes.slice()]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Each tab keeps its own settings in sessionStorage. A new tab starts from the last that any tab wrote.
function pin(name, text) {
  try {
    sessionStorage.setItem(name, text);
  } catch {
    // It is full, and an older copy must not hide the one in localStorage.
    sessionStorage.removeItem(name);
  }
}

export function recall(key) {
  const name = `wanderlab/${key}`;
  const text = sessionStorage.getItem(name) ?? localStorage.getItem(name);
  if (text !== null) pin(name, text);
  return text;
}

export function remember(key, text) {
  pin(`wanderlab/${key}`, text);
  localStorage.setItem(`wanderlab/${key}`, text);
}

export const openTab = (address) => open(address, "_blank") !== null;
export const canCopy = () => isSecureContext && "clipboard" in navigator;

// Not `prompt`, which shortens a long text.
export function showToCopy(text) {
  const dialog = document.createElement("dialog");
  dialog.innerHTML = `<form method="dialog" style="font: 16px sans-serif"><label>
    <p>This page may not use the clipboard. Copy the link yourself, with Ctrl+C:</p>
    <textarea readonly rows="5" style="width: min(70vw, 600px)"></textarea></label>
    <p><button>Close</button></p></form>`;
  dialog.onclose = () => {
    dialog.remove();
    canvas().focus();
  };
  document.body.append(dialog);
  dialog.showModal();
  Object.assign(dialog.querySelector("textarea"), { value: text }).select();
}

export function announce(text) {
  document.getElementById("spoken").textContent = text;
}

export const address = () => location.href.split("#")[0];

// The link leaves the address, so that a reload keeps the student's edits instead of opening it again.
export function takeLink() {
  const link = location.hash.slice(1);
  history.replaceState(null, "", address());
  addEventListener("hashchange", () => location.reload());
  return link;
}

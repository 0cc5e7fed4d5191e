// The page's side of browser.rs.

export const canvas = () => document.getElementById("app");

export function ready() {
  document.getElementById("message").hidden = true;
  canvas().focus();
}

export function fail(cause) {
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

export const recall = (key) => localStorage.getItem(`wanderlab/${key}`);
export const remember = (key, text) => localStorage.setItem(`wanderlab/${key}`, text);
export const address = () => location.href.split("#")[0];

// The link leaves the address, so that a reload keeps the student's edits instead of opening it again.
export function takeLink() {
  const link = location.hash.slice(1);
  history.replaceState(null, "", address());
  addEventListener("hashchange", () => location.reload());
  return link;
}

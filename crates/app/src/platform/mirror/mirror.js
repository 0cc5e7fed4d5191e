// The page's side of plugin.rs: an unseen element over each of the canvas's controls.
//
// The keyboard stays with the canvas, which names the element of its focused control as its active descendant.
// Only a field takes the keyboard itself, so that a screen reader can go through its text.

const KINDS = {
  text: { tag: "p" },
  heading: { tag: "h2" },
  image: { tag: "div", role: "img" },
  panel: { tag: "div", role: "group" },
  button: { tag: "div", role: "button", state: "aria-pressed" },
  checkbox: { tag: "div", role: "checkbox", state: "aria-checked" },
  radio: { tag: "div", role: "radio", state: "aria-checked" },
  list: { tag: "div", role: "button" },
  progress: { tag: "div", role: "progressbar" },
  slider: { tag: "input" },
  field: { tag: "input" },
  area: { tag: "textarea" },
};
const STYLE = `
  #mirror { position: fixed; inset: 0; overflow: clip; opacity: 0; pointer-events: none; }
  #mirror * { position: absolute; box-sizing: border-box; margin: 0; overflow: hidden; font-size: 16px; }
  #mirror-news { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }`;

const canvas = document.getElementById("app");
const mirror = document.createElement("div");
const news = document.createElement("div");
// By id, each with its element and the control that it last showed.
const entries = new Map();
let actions = [];
let wakeApp;

export function attach(wake) {
  wakeApp = wake;
  document.head.append(Object.assign(document.createElement("style"), { textContent: STYLE }));
  mirror.id = "mirror";
  news.id = "mirror-news";
  news.setAttribute("aria-live", "polite");
  canvas.setAttribute("role", "group");
  canvas.setAttribute("aria-owns", mirror.id);
  canvas.after(mirror, news);
  mirror.addEventListener("click", onClick);
  mirror.addEventListener("focusin", onFocus);
  mirror.addEventListener("change", onChange);
  mirror.addEventListener("keydown", onKeyInField);
}

export function takeActions() {
  const taken = actions;
  actions = [];
  return taken.length > 0 ? JSON.stringify(taken) : "";
}

function act(element, operation) {
  actions.push({ id: element.dataset.id, operation });
  wakeApp();
}

const isField = (element) => element.matches("textarea, input[type=text]");

function onClick({ target }) {
  if (!target.dataset.id || target.matches("input, textarea")) return;
  act(target, "reveal");
  act(target, "click");
}

function onFocus({ target }) {
  if (isField(target)) {
    act(target, "reveal");
    return;
  }
  act(target, "focus");
  canvas.setAttribute("aria-activedescendant", target.id);
  canvas.focus({ preventScroll: true });
}

function onChange({ target }) {
  act(target, isField(target) ? { text: target.value } : { number: target.valueAsNumber });
}

// Leaving a field hands over its text.
function onKeyInField(event) {
  if (event.key === "Escape") {
    event.target.value = entries.get(event.target.dataset.id).control.value ?? "";
    canvas.focus();
  } else if (event.key === "Tab") {
    event.preventDefault();
    const stops = [...mirror.querySelectorAll("[tabindex]:not([aria-disabled=true], :disabled)")];
    const next = stops.indexOf(event.target) + (event.shiftKey ? -1 : 1);
    stops.at(next % stops.length).focus();
  }
}

function set(element, attribute, value) {
  if (value === null || value === undefined) element.removeAttribute(attribute);
  else if (element.getAttribute(attribute) !== String(value)) element.setAttribute(attribute, value);
}

function create({ id, kind }) {
  const element = document.createElement(KINDS[kind].tag);
  element.id = `control-${id}`;
  element.dataset.id = id;
  set(element, "role", KINDS[kind].role);
  set(element, "type", { slider: "range", field: "text" }[kind]);
  set(element, "aria-haspopup", kind === "list" ? "true" : null);
  return element;
}

function describe(element, control) {
  const { kind, name, value, isOn, isDisabled, canFocus } = control;
  const [least, now, most] = control.range;
  const isWords = kind === "text" || kind === "heading";
  if (isWords && element.textContent !== name) element.textContent = name;
  if (isWords) return;

  const tellsValue = value && (kind === "list" || kind === "image");
  set(element, "aria-label", tellsValue ? `${name}: ${value}` : name || "Progress");
  set(element, "tabindex", canFocus ? -1 : null);
  if (KINDS[kind].state) set(element, KINDS[kind].state, isOn);
  if (kind === "progress") set(element, "aria-valuenow", now);
  if (kind === "slider") {
    Object.assign(element, { min: least, max: most, step: control.step ?? "any", value: now });
    set(element, "aria-valuetext", value);
  }
  if (element.matches("input, textarea")) element.disabled = isDisabled;
  else if (kind !== "image") set(element, "aria-disabled", isDisabled || null);
}

// What the user is typing stays until the app gives the field another value.
function fill(element, control, earlier) {
  const isBeingTyped = document.activeElement === element && control.value === earlier?.value;
  if (!isBeingTyped) element.value = control.value ?? "";
}

function place(element, bounds, zoom) {
  const [left, top, width, height] = bounds.map((points) => `${points * zoom}px`);
  Object.assign(element.style, { left, top, width, height });
}

function update(control, zoom) {
  let entry = entries.get(control.id);
  if (entry?.control.kind !== control.kind) {
    entry?.element.remove();
    entry = { element: create(control) };
    entries.set(control.id, entry);
  }
  const { element, control: earlier } = entry;
  entry.control = control;
  describe(element, control);
  if (isField(element)) fill(element, control, earlier);
  place(element, control.bounds, zoom);
  return earlier;
}

function showFocus(entry, earlier) {
  set(canvas, "aria-activedescendant", entry?.element.id);
  // eframe has an input of its own, which takes the keys while a field on the canvas is being typed in.
  const typing = document.querySelector("#app ~ input");
  if (typing) {
    typing.tabIndex = -1;
    const field = entry && isField(entry.element) ? entry.control : null;
    set(typing, "aria-hidden", field ? null : true);
    set(typing, "aria-label", field && `${field.name} ${field.value ?? ""}`);
  }
  // A cursor that moves on a picture changes no focus, so nothing else would tell of it.
  const hasMoved = entry?.control.kind === "image" && earlier && earlier.value !== entry.control.value;
  if (hasMoved) news.textContent = entry.control.value ?? "";
}

export function show(json, zoom) {
  const { dialog, controls, focus } = JSON.parse(json);
  set(mirror, "role", dialog === null ? null : "dialog");
  set(mirror, "aria-label", dialog);

  const present = new Set(controls.map((control) => control.id));
  for (const [id, { element }] of entries) {
    if (present.has(id)) continue;
    if (document.activeElement === element) canvas.focus();
    element.remove();
    entries.delete(id);
  }
  let focusedEarlier;
  let next = mirror.firstChild;
  for (const control of controls) {
    // An element that is replaced must not serve as the place to insert at.
    if (next?.dataset.id === control.id) next = next.nextSibling;
    const earlier = update(control, zoom);
    if (control.id === focus) focusedEarlier = earlier;
    const { element } = entries.get(control.id);
    if (!element.isConnected || element.nextSibling !== next) mirror.insertBefore(element, next);
  }
  showFocus(entries.get(focus), focusedEarlier);
}

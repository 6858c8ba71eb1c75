// The scripts of a page share one scope, in the order in which its HTML names them.
"use strict";

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Strings become text nodes, so a name is never taken for markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {HTMLElement} target a select element
 * @param {string[]} labels
 * @param {() => void} onChange
 */
function fillSelect(target, labels, onChange) {
  const select = /** @type {HTMLSelectElement} */ (target);
  select.replaceChildren(...labels.map((label) => new Option(label)));
  select.onchange = onChange;
  return select;
}

/**
 * Shows a section's note in place of its content if there are no items. Returns whether there are some.
 * @param {string} sectionId
 * @param {unknown[]} items
 */
function hasContent(sectionId, items) {
  return !byId(sectionId).classList.toggle("is-empty", items.length === 0);
}

/** Reads what locksim wrote into the page, and puts its name on top. */
function loadData() {
  const data = JSON.parse(byId("data").textContent ?? "");
  byId("name").textContent = data.name;
  document.title = `${data.name} · locksim`;
  return data;
}

/** @param {number} count */
function formatCount(count) {
  return count.toLocaleString("en-US");
}

const compactNumbers = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 3 });

/** @type {[name: string, size: number][]} */
const timeUnits = [
  ["s", 1e9],
  ["ms", 1e6],
  ["µs", 1e3],
  ["ns", 1],
];

/**
 * @param {number} ns
 * @param {number} resolution the least difference that has to show; by default, in the third digit
 */
function formatTime(ns, resolution = ns / 100) {
  if (ns === 0) return "0";
  const [name, size] = timeUnits.find(([, unitSize]) => ns >= unitSize) ?? ["ns", 1];
  const decimals = Math.min(12, Math.max(0, Math.ceil(Math.log10(size / resolution) - 1e-9)));
  return `${Number((ns / size).toFixed(decimals))} ${name}`;
}

/**
 * Sizes a canvas to its box, and returns a blank context that counts in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 */
function blankContext(canvas, width = canvas.clientWidth, height = canvas.clientHeight) {
  const scale = Math.ceil(devicePixelRatio); // at a fraction, seams show between neighbouring columns
  canvas.width = width * scale;
  canvas.height = height * scale;
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(scale, scale);
  context.font = "11px system-ui, sans-serif";
  context.textBaseline = "middle";
  return context;
}

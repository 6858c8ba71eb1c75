// Okabe and Ito's colours, which readers with any colour blindness tell apart. Nothing rests on colour alone: states
// also have textures and labels, and curves have dashes and marks.
"use strict";

const colours = {
  blue: "#0072b2",
  vermilion: "#d55e00",
  green: "#009e73",
  purple: "#cc79a7",
  orange: "#e69f00",
  sky: "#56b4e9",
  ink: "#1c2430",
  grey: "#8a929c",
  yellow: "#f0e442",
  pale: "#dde1e6",
};

/** @type {Record<string, (x: number, y: number) => boolean>} Which pixels of a tile of 6 by 6 are lightened. */
const textures = {
  plain: () => false,
  rising: (x, y) => (x + y) % 6 < 2,
  falling: (x, y) => (x + 6 - y) % 6 < 2,
  dots: (x, y) => x % 6 < 2 && y % 6 < 2,
  rows: (x, y) => y % 3 === 0,
  grid: (x, y) => x === 0 || y === 0,
};

/** @type {Record<string, [colour: string, texture: string]>} */
const stateLooks = {
  running: [colours.blue, "plain"],
  spinning: [colours.yellow, "plain"],
  runnable: [colours.sky, "dots"],
  blocked: [colours.vermilion, "rising"],
  waiting: [colours.purple, "rows"],
  sleeping: [colours.pale, "plain"],
  joining: [colours.grey, "falling"],
  safepoint: [colours.ink, "plain"],
  throttled: [colours.green, "grid"],
  idle: [colours.pale, "dots"],
  "stopping threads": [colours.grey, "rising"],
  "all stopped": [colours.ink, "plain"],
  handshake: [colours.purple, "grid"],
  held: [colours.green, "plain"],
  shared: [colours.green, "dots"],
  unlocked: [colours.pale, "plain"],
  biasable: [colours.sky, "dots"],
  biased: [colours.blue, "falling"],
  lightweight: [colours.orange, "plain"],
  heavyweight: [colours.purple, "grid"],
  inflating: [colours.ink, "plain"],
  gc_marked: [colours.grey, "rows"],
};

/** @type {[colour: string, texture: string][]} For states that the table above lacks, by their number. */
const spareLooks = [
  [colours.orange, "falling"],
  [colours.ink, "dots"],
  [colours.green, "rows"],
];

/**
 * @param {string} state
 * @param {number} number
 */
function statePattern(state, number) {
  const [colour, texture] = stateLooks[state] ?? spareLooks[number % spareLooks.length];
  const tile = new OffscreenCanvas(6, 6);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (tile.getContext("2d"));
  context.fillStyle = colour;
  context.fillRect(0, 0, 6, 6);
  context.fillStyle = "rgb(255 255 255 / 45%)";
  for (let pixel = 0; pixel < 36; ++pixel) {
    const [x, y] = [pixel % 6, Math.floor(pixel / 6)];
    if (textures[texture](x, y)) context.fillRect(x, y, 1, 1);
  }
  return /** @type {CanvasPattern} */ (context.createPattern(tile, "repeat"));
}

const mostCurves = 8;

/** @param {number} number */
function curveLook(number) {
  return {
    colour: Object.values(colours)[number],
    dash: [[], [8, 4], [2, 3], [10, 3, 2, 3]][number % 4],
    corners: [16, 4, 3][number % 3],
  };
}
/** @typedef {ReturnType<typeof curveLook>} CurveLook */

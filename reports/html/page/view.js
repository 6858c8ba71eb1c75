"use strict";

/** The span of simulated time on show, in nanoseconds. It fires "change". */
class View extends EventTarget {
  /** @param {number} end of the run */
  constructor(end) {
    super();
    this.end = Math.max(end, 1);
    this.from = 0;
    this.to = this.end;
  }

  get span() {
    return this.to - this.from;
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  show(from, to) {
    const narrowest = Math.max(1, this.end * 1e-13); // past that, a double cannot place the pixels
    const span = Math.min(Math.max(to - from, narrowest), this.end);
    this.from = Math.min(Math.max(from, 0), this.end - span);
    this.to = this.from + span;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {number} factor above 1 to zoom out */
  zoom(factor, around = this.from + this.span / 2) {
    this.show(around - (around - this.from) * factor, around + (this.to - around) * factor);
  }

  /** @param {number} by */
  pan(by) {
    this.show(this.from + by, this.to + by);
  }
}

/**
 * @param {View} view
 * @param {HTMLElement} ruler
 * @param {MouseEvent} event
 */
function timeAtPointer(view, ruler, event) {
  const { left, width } = ruler.getBoundingClientRect();
  return view.from + view.span * Math.min(Math.max((event.clientX - left) / width, 0), 1);
}

/**
 * @param {View} view
 * @param {HTMLElement} lanes
 * @param {HTMLElement} ruler
 */
function steerByDragging(view, lanes, ruler) {
  const selection = byId("selection");
  lanes.onpointerdown = (down) => {
    if (!(down.target instanceof HTMLCanvasElement) || down.button !== 0) return;
    const canvas = down.target;
    const grabbed = timeAtPointer(view, ruler, down);
    canvas.setPointerCapture(down.pointerId);
    canvas.onpointermove = (move) => {
      if (down.shiftKey) return view.pan(grabbed - timeAtPointer(view, ruler, move));
      const { top, height } = lanes.getBoundingClientRect();
      const [left, width] = [Math.min(down.clientX, move.clientX), Math.abs(move.clientX - down.clientX)];
      selection.style.cssText = `left: ${left}px; width: ${width}px; top: ${top}px; height: ${height}px`;
      selection.hidden = false;
    };
    canvas.onpointerup = canvas.onpointercancel = (up) => {
      canvas.onpointermove = canvas.onpointerup = canvas.onpointercancel = null;
      selection.hidden = true;
      if (up.type !== "pointerup" || down.shiftKey || Math.abs(up.clientX - down.clientX) < 4) return;
      const released = timeAtPointer(view, ruler, up);
      view.show(Math.min(grabbed, released), Math.max(grabbed, released));
    };
  };
}

/**
 * @param {View} view
 * @param {HTMLElement} lanes
 * @param {HTMLElement} ruler
 */
function steerView(view, lanes, ruler) {
  byId("zoom-in").onclick = () => view.zoom(1 / 4);
  byId("zoom-out").onclick = () => view.zoom(4);
  byId("to-start").onclick = () => view.pan(-view.end);
  byId("to-end").onclick = () => view.pan(view.end);
  byId("zoom-all").onclick = () => view.show(0, view.end);
  steerByDragging(view, lanes, ruler);
  lanes.ondblclick = (event) => view.zoom(1 / 4, timeAtPointer(view, ruler, event));
  lanes.onwheel = (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    view.zoom(2 ** (event.deltaY / 120), timeAtPointer(view, ruler, event));
  };
  /** @type {Record<string, () => void>} */
  const keys = {
    "+": () => view.zoom(1 / 2),
    "=": () => view.zoom(1 / 2),
    "-": () => view.zoom(2),
    ArrowLeft: () => view.pan(-view.span / 4),
    ArrowRight: () => view.pan(view.span / 4),
  };
  lanes.onkeydown = (event) => keys[event.key]?.();
}

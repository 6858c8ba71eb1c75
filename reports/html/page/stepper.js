"use strict";

// The low bits are drawn wider, to make room for the names of their short fields.
/** @param {number} position */
const bitWeight = (position) => (position < 8 ? 4.6 : position < 10 ? 2.3 : 1);

/**
 * @param {Word["fields"][number]} field
 * @param {bigint} bits of the whole word
 * @param {bigint} changed those to mark
 */
function fieldBox([shift, width, name, value], bits, changed) {
  const positions = Array.from({ length: width }, (_, offset) => shift + width - 1 - offset);
  const cells = positions.map((position) => {
    const bit = 1n << BigInt(position);
    const cell = element("span", changed & bit ? "changed" : "", bits & bit ? "1" : "0");
    cell.style.flex = `${bitWeight(position)} 0 0`;
    return cell;
  });
  const box = element(
    "div",
    "field",
    element("div", "bits", ...cells),
    element("small", "", name),
    element("b", "", value),
  );
  box.classList.toggle("unused", name === "unused");
  box.style.flex = `${positions.reduce((sum, position) => sum + bitWeight(position), 0)} 0 0`;
  box.title = width === 1 ? `bit ${shift}` : `bits ${shift + width - 1} to ${shift}`;
  return box;
}

/**
 * @param {"before" | "after"} side
 * @param {HeaderStep} step
 */
function showWord(side, step) {
  const { hex, text, fields } = step[side];
  const changed = BigInt(step.before.hex) ^ BigInt(step.after.hex);
  byId(`word-${side}`).replaceChildren(
    element("p", "word-text", element("b", "", side.padEnd(8)), text),
    element("div", "word", ...fields.map((field) => fieldBox(field, BigInt(hex), changed))),
  );
}

/**
 * @param {HeaderStep} step
 * @param {number} count
 */
function showStep(step, count) {
  const line = step.line === 0 ? "" : ` in line ${step.line}`;
  byId("step-place").textContent =
    `Change ${formatCount(step.number)} of ${formatCount(count)}, at ${formatTime(step.time, 1)}, ` +
    `by ${step.thread}${line}. The bits that change are marked.`;
  byId("step-reason").textContent = `${step.object}: ${step.reason}`;
  showWord("before", step);
  showWord("after", step);
}

/**
 * @param {HeaderSteps} headers
 * @param {View} view
 */
function showStepper({ count, first, laterPerCause, steps }, view) {
  if (!hasContent("headers", steps)) return;
  const slider = /** @type {HTMLInputElement} */ (byId("step"));
  let chosen = steps;
  /** @param {number} position */
  const goTo = (position) => {
    slider.max = String(chosen.length - 1);
    slider.valueAsNumber = position;
    byId("step-back").toggleAttribute("disabled", position === 0);
    byId("step-on").toggleAttribute("disabled", position === chosen.length - 1);
    showStep(chosen[position], count);
  };
  /**
   * Offers the values that occur among some steps.
   * @param {"object" | "cause"} key
   * @param {HeaderStep[]} among
   * @param {(passed: HeaderStep[]) => void} onChange
   */
  const offerFilter = (key, among, onChange) => {
    const values = [...new Set(among.map((step) => step[key]))];
    const select = fillSelect(byId(`step-${key}`), ["all", ...values], () =>
      onChange(among.filter((step) => select.selectedIndex === 0 || step[key] === values[select.selectedIndex - 1])),
    );
    onChange(among);
  };
  offerFilter("object", steps, (ofObject) =>
    offerFilter("cause", ofObject, (ofCause) => {
      chosen = ofCause;
      goTo(0);
    }),
  );

  slider.oninput = () => goTo(slider.valueAsNumber);
  byId("step-back").onclick = () => goTo(slider.valueAsNumber - 1);
  byId("step-on").onclick = () => goTo(slider.valueAsNumber + 1);
  byId("step-show").onclick = () => {
    const reach = 10_000;
    view.show(chosen[slider.valueAsNumber].time - reach, chosen[slider.valueAsNumber].time + reach);
    byId("timeline").scrollIntoView();
  };
  if (steps.length < count) {
    byId("steps-kept").textContent =
      `The page has the first ${formatCount(first)} changes, and then up to ${laterPerCause} of each cause; ` +
      "--transitions writes them all.";
  }
}

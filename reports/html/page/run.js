"use strict";

/** @param {RunData} data */
function showRun(data) {
  byId("summary").textContent = data.summary;
  byId("found").textContent = data.findings.trim();
  byId("found").classList.toggle("alarm", data.foundSomething);
  const view = new View(data.timeline.end);
  showTimeline(data, view);
  showDistributions(data.distributions);
  showSpinBudgets(data.spinBudgets, view);
  showStepper(data.headers, view);
}

showRun(loadData());

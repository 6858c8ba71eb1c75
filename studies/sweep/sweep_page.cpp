#include "studies/sweep/sweep_page.hpp"

#include <array>

#include <nlohmann/json.hpp>

#include "reports/html/page.hpp"
#include "studies/sweep/comparison_text.hpp"
#include "studies/sweep/estimate.hpp"

namespace locksim {
namespace {

nlohmann::json measure_for_page(const Measure& measure, const std::vector<Estimate>& estimates) {
  constexpr std::array unit_names{"per_second", "ns", "share"};
  nlohmann::json json{{"label", measure.label}, {"unit", unit_names.at(static_cast<std::size_t>(measure.unit))}};
  for (const Estimate& estimate : estimates) {
    json["means"].push_back(estimate.samples == 0 ? nlohmann::json() : nlohmann::json(estimate.mean));
    json["margins"].push_back(estimate.margin().value_or(0));
  }
  return json;
}

}  // namespace

// reports/html/page/data.d.ts describes the data.
void write_sweep_page(const SweepPlan& plan, const RunOutcomes& outcomes, std::ostream& out) {
  nlohmann::json data{{"name", plan.sample().name},
                      {"seeds", plan.seeds().size()},
                      {"comparison", comparison_text(plan, outcomes)},
                      {"failures", failed_runs_text(plan, outcomes)},
                      {"axes", nlohmann::json::array()}};
  for (const Axis& axis : plan.axes()) data["axes"].push_back({{"key", axis.key}, {"values", axis.values}});
  for (std::size_t index = 0; const Measure& measure : sweep_measures()) {
    data["measures"].push_back(measure_for_page(measure, estimates_of(index++, plan, outcomes)));
  }
  write_page("sweep.html", data, out);
}

}  // namespace locksim

#include "studies/sweep/results_csv.hpp"

#include <charconv>
#include <cmath>

#include <fmt/core.h>

#include "reports/text/csv_writer.hpp"
#include "reports/text/phrases.hpp"

namespace locksim {
namespace {

// As text, a negative number would be guarded like a formula.
void write_varied_value(CsvWriter& csv, std::string_view value) {
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(value.begin(), value.end(), number);
  error == std::errc() && end == value.end() && number < 0 ? csv.field(number) : csv.field(value);
}

void write_outcome(CsvWriter& csv, const RunOutcome& outcome) {
  const bool has_figures = outcome.status != RunStatus::error;
  for (const std::string& text :
       {std::to_string(outcome.acquisitions), std::to_string(outcome.simulated_ns), format_digest(outcome.digest)}) {
    csv.field(has_figures ? text : "");
  }
  for (std::size_t measure = 0; measure < sweep_measures().size(); ++measure) {
    const bool known = has_figures && !std::isnan(outcome.figures[measure]);
    csv.field(known ? fmt::format("{:.10g}", outcome.figures[measure]) : "");
  }
  csv.row(name_of(outcome.status), outcome.problem);
}

}  // namespace

std::vector<std::string> result_columns() {
  std::vector<std::string> columns{"seed", "acquisitions", "simulated_ns", "digest"};
  for (const Measure& measure : sweep_measures()) columns.emplace_back(measure.column);
  columns.insert(columns.end(), {"status", "problem"});
  return columns;
}

void write_results_csv(const SweepPlan& plan, const RunOutcomes& outcomes, std::ostream& out) {
  CsvWriter csv(out);
  for (const Axis& axis : plan.axes()) csv.field(axis.key);
  for (const std::string& column : result_columns()) csv.field(column);
  csv.end_row();
  for (std::size_t run = 0; run < outcomes.size(); ++run) {
    const std::optional<RunOutcome>& outcome = outcomes[run];
    if (!outcome) continue;
    for (const std::string& value : plan.values_of(plan.variant_of(run))) write_varied_value(csv, value);
    csv.field(plan.seed_of(run));
    write_outcome(csv, *outcome);
  }
  csv.flush();
}

}  // namespace locksim

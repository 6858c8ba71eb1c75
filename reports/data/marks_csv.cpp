#include "reports/data/marks_csv.hpp"

#include "reports/text/csv_writer.hpp"
#include "scenarios/printed_header.hpp"

namespace locksim {
namespace {

class MarksCsv : public Report {
 public:
  MarksCsv(const ObservedRun& run, std::ostream& out) : csv_(out) {
    write(mark_columns);
    run.events.listen<HeaderPrinted>(
        [this, &scenario = run.scenario](const HeaderPrinted& printed) { write(mark_row(scenario, printed)); });
  }

  void finish(const RunResult& /*result*/) override { csv_.flush(); }

 private:
  void write(const auto& row) {
    for (const std::string_view text : row) csv_.field(text);
    csv_.end_row();
  }

  CsvWriter csv_;
};

}  // namespace

std::unique_ptr<Report> start_marks_csv(const ObservedRun& run, std::ostream& out) {
  return std::make_unique<MarksCsv>(run, out);
}

}  // namespace locksim

#include "reports/data/transitions_csv.hpp"

#include "locks/events.hpp"
#include "reports/data/csv_names.hpp"
#include "reports/headers/mark_text.hpp"
#include "reports/text/csv_writer.hpp"

namespace locksim {
namespace {

class TransitionsCsv : public Report {
 public:
  TransitionsCsv(const ObservedRun& run, std::ostream& out)
      : csv_(out), names_(run.scenario), layout_(run.scenario.jvm.mark_layout()) {
    csv_.row("time_ns", "thread", "line", "object", "old_mark", "new_mark", "old_state", "new_state", "cause");
    run.events.listen<HeaderChanged>([this](const HeaderChanged& change) { write(change); });
  }

  void finish(const RunResult& /*result*/) override { csv_.flush(); }

 private:
  void write(const HeaderChanged& change) {
    csv_.row(whole_ns(change.time), names_.thread(change.thread), change.line == 0 ? "" : std::to_string(change.line),
             names_.object(change.object), format_mark(change.before), format_mark(change.after),
             name_of(decode(change.before, layout_).state), name_of(decode(change.after, layout_).state),
             name_of(change.cause));
  }

  CsvWriter csv_;
  CsvNames names_;
  MarkLayout layout_;
};

}  // namespace

std::unique_ptr<Report> start_transitions_csv(const ObservedRun& run, std::ostream& out) {
  return std::make_unique<TransitionsCsv>(run, out);
}

}  // namespace locksim

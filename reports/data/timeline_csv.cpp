#include "reports/data/timeline_csv.hpp"

#include <vector>

#include "reports/data/csv_names.hpp"
#include "reports/text/csv_writer.hpp"
#include "scheduler/events.hpp"

namespace locksim {
namespace {

class TimelineCsv : public Report {
 public:
  TimelineCsv(const ObservedRun& run, std::ostream& out)
      : csv_(out),
        names_(run.scenario),
        states_(thread_state_names.begin(), thread_state_names.end()),
        open_(run.scenario.thread_count()) {
    csv_.row("thread", "state", "start_ns", "end_ns", "core", "object");
    run.events.listen<StateChanged>([this](const StateChanged& change) { record(change); });
  }

  void finish(const RunResult& /*result*/) override { csv_.flush(); }

 private:
  struct Interval {
    std::int64_t start_ns = 0;
    ThreadState state = ThreadState::absent;
    CoreId core = no_core;
    ObjectId object;
  };

  // Both ends are rounded down alike, so a thread's rows still meet where one too short to show is left out.
  void record(const StateChanged& change) {
    Interval& open = open_[change.thread];
    const std::int64_t now_ns = whole_ns(change.time);
    if (open.state != ThreadState::absent && open.start_ns != now_ns) write(change.thread, open, now_ns);
    open = {now_ns, change.state, change.core, change.object};
  }

  void write(ThreadId thread, const Interval& interval, std::int64_t end_ns) {
    const auto write_with = [&](const auto& core) {
      csv_.row(names_.thread(thread), states_[static_cast<std::size_t>(interval.state)], interval.start_ns, end_ns,
               core, names_.object(interval.object));
    };
    interval.core == no_core ? write_with(CsvText()) : write_with(interval.core);
  }

  CsvWriter csv_;
  CsvNames names_;
  std::vector<CsvText> states_;
  std::vector<Interval> open_;  // by ThreadId
};

}  // namespace

std::unique_ptr<Report> start_timeline_csv(const ObservedRun& run, std::ostream& out) {
  return std::make_unique<TimelineCsv>(run, out);
}

}  // namespace locksim

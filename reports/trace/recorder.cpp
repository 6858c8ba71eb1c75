#include "reports/trace/recorder.hpp"

#include <algorithm>
#include <ostream>

#include "reports/trace/trace.hpp"
#include "scenarios/running/run.hpp"

namespace locksim {
namespace {

// Where a file lay is no part of the run, and a trace may be passed on.
void drop_folders(SourceFile& file) { file.name.erase(0, file.name.rfind('/') + 1); }

class TraceRecorder : public Report {
 public:
  TraceRecorder(const ObservedRun& run, std::ostream& out) : trace_{model_version, run.source}, out_(out) {
    drop_folders(trace_.source.scenario);
    if (trace_.source.machine) drop_folders(*trace_.source.machine);
    // Each of the first 32 events, and then a sixteenth further each time: about 320 checkpoints in a billion events.
    run.events.sample([this](const Checkpoint& point) {
      trace_.checkpoints.push_back(point);
      return point.events + std::max<std::uint64_t>(1, point.events / 16);
    });
  }

  void finish(const RunResult& result) override {
    trace_.end = {result.events, result.digest, result.simulated};
    out_ << format_trace(trace_);
  }

 private:
  Trace trace_;
  std::ostream& out_;
};

}  // namespace

std::unique_ptr<Report> start_trace(const ObservedRun& run, std::ostream& out) {
  return std::make_unique<TraceRecorder>(run, out);
}

}  // namespace locksim

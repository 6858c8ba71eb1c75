#include "studies/replay.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "reports/text/phrases.hpp"
#include "reports/text/printable.hpp"
#include "scenarios/running/run.hpp"

namespace locksim {
namespace {

std::string checkpoint_text(const Scenario& scenario, const Checkpoint& point) {
  const auto& [time, thread, line] = point.last;
  // A trace from another model may count its threads otherwise.
  const bool known = thread < scenario.thread_count() || thread == no_thread;
  return fmt::format("event {} at {}, by {}{}, digest {}", format_count(point.events), format_moment(time),
                     known ? printable(scenario.thread_name(thread)) : fmt::format("thread {}", thread),
                     line == 0 ? "" : fmt::format(" in line {}", line), format_digest(point.digest));
}

std::string trace_end_text(const TraceEnd& end) {
  return fmt::format("ends after {} at {}, digest {}", counted(end.events, "event"), format_moment(end.simulated),
                     format_digest(end.digest));
}

}  // namespace

ReplayCheck::ReplayCheck(const Trace& trace, EventStream& events) : trace_(trace) {
  if (!trace.checkpoints.empty()) events.sample([this](const Checkpoint& reached) { return compare(reached); });
}

std::uint64_t ReplayCheck::compare(const Checkpoint& reached) {
  constexpr std::uint64_t no_more = 0;
  const Checkpoint& recorded = trace_.checkpoints[matched_];
  if (reached.events < recorded.events) return recorded.events;
  if (reached.digest != recorded.digest) {
    different_ = reached;
    return no_more;
  }
  return ++matched_ < trace_.checkpoints.size() ? trace_.checkpoints[matched_].events : no_more;
}

ReplayVerdict ReplayCheck::verdict(const Scenario& scenario, const RunResult& result) const {
  ReplayVerdict verdict{.same = matched_ == trace_.checkpoints.size() &&
                                trace_.end == TraceEnd{result.events, result.digest, result.simulated},
                        .text = {}};
  if (trace_.model != model_version) {
    verdict.text =
        fmt::format("The model has changed: the trace is of version {}, and its scenario ran here under version {}.\n",
                    trace_.model, model_version);
  }
  verdict.text += verdict.same ? fmt::format("The replay matches its trace: {}, digest {}.\n",
                                             counted(result.events, "event"), format_digest(result.digest))
                               : departure(scenario, result);
  return verdict;
}

std::string ReplayCheck::departure(const Scenario& scenario, const RunResult& result) const {
  const std::uint64_t first = (matched_ == 0 ? 0 : trace_.checkpoints[matched_ - 1].events) + 1;
  const std::uint64_t last =
      different_ ? different_->events : std::max(first, std::min(result.events, trace_.end.events) + 1);
  std::string text = "The replay departs from its trace ";
  text += first == last ? fmt::format("at event {}.\n", format_count(first))
                        : fmt::format("between events {} and {}.\n", format_count(first), format_count(last));
  if (matched_ != 0) text += "  the same up to  " + checkpoint_text(scenario, trace_.checkpoints[matched_ - 1]) + '\n';
  return text +
         fmt::format("  the trace       {}\n  this run        {}\n",
                     different_ ? checkpoint_text(scenario, trace_.checkpoints[matched_]) : trace_end_text(trace_.end),
                     different_ ? checkpoint_text(scenario, *different_)
                                : trace_end_text({result.events, result.digest, result.simulated}));
}

}  // namespace locksim

#include "reports/terminal/progress.hpp"

#include <fmt/core.h>

#include "reports/text/phrases.hpp"

namespace locksim {

Progress::Progress(const ObservedRun& run, std::ostream& terminal, Clock::duration interval)
    : scenario_(run.scenario), line_(terminal), interval_(interval), due_(Clock::now() + interval) {
  run.events.sample([this](const Checkpoint& point) {
    constexpr std::uint64_t events_between_looks = 1 << 16;
    if (Clock::now() >= due_) show(point);
    return point.events + events_between_looks;
  });
}

void Progress::show(const Checkpoint& point) {
  const std::string goal = scenario_.duration ? " of " + format_time(*scenario_.duration) : "";
  line_.show(fmt::format("{}{} simulated, {}", format_time(point.last.time), goal, counted(point.events, "event")));
  due_ = Clock::now() + interval_;
}

}  // namespace locksim

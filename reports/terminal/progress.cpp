#include "reports/terminal/progress.hpp"

#include <ostream>
#include <string_view>

#include <fmt/core.h>

#include "reports/text/phrases.hpp"

namespace locksim {
namespace {

constexpr std::string_view wipe_line = "\r\x1b[K";

}  // namespace

Progress::Progress(const ObservedRun& run, std::ostream& terminal, Clock::duration interval)
    : scenario_(run.scenario), terminal_(terminal), interval_(interval), due_(Clock::now() + interval) {
  run.events.sample([this](const Checkpoint& point) {
    constexpr std::uint64_t events_between_looks = 1 << 16;
    if (Clock::now() >= due_) show(point);
    return point.events + events_between_looks;
  });
}

Progress::~Progress() {
  if (shown_) terminal_ << wipe_line << std::flush;
}

void Progress::show(const Checkpoint& point) {
  const std::string goal = scenario_.duration ? " of " + format_time(*scenario_.duration) : "";
  terminal_ << fmt::format("{}{}{} simulated, {}", wipe_line, format_time(point.last.time), goal,
                           counted(point.events, "event"))
            << std::flush;
  shown_ = true;
  due_ = Clock::now() + interval_;
}

}  // namespace locksim

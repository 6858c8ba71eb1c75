#include "reports/html/thread_lanes.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace locksim {
namespace {

constexpr std::uint32_t most_thread_lanes = 128;
constexpr std::uint32_t most_group_lanes = 32;
constexpr std::uint32_t most_core_lanes = 64;

// The most threads that each group may show, so that small groups stay whole.
std::uint32_t lanes_per_group(const Scenario& scenario) {
  const auto total_at = [&scenario](std::uint32_t each) {
    std::uint32_t total = 0;
    for (const ThreadGroup& group : scenario.threads) total += std::min(group.count, each);
    return total;
  };
  std::uint32_t each = most_thread_lanes;
  while (each > 1 && total_at(each) > most_thread_lanes) --each;
  return each;
}

}  // namespace

ThreadLanes::ThreadLanes(const ObservedRun& run, Lanes& lanes)
    : scenario_(run.scenario),
      lanes_(lanes),
      safepoints_(lanes.add(LaneKind::pause, "safepoints")),
      handshakes_(lanes.add(LaneKind::pause, "handshakes")),
      threads_(run.scenario.thread_count()) {
  add_thread_lanes();
  for (CoreId core = 0; core < std::min(scenario_.machine.cores, most_core_lanes); ++core) {
    cores_.push_back({lanes.add(LaneKind::core, fmt::format("core {}", core))});
  }
  run.events.listen<StateChanged>([this](const StateChanged& change) { record(change); });
  run.events.listen<PauseEnded>([this](const PauseEnded& pause) { record(pause); });
}

void ThreadLanes::add_thread_lanes() {
  const std::uint32_t each = lanes_per_group(scenario_);
  std::uint32_t groups_shown = 0;
  for (const ThreadGroup& group : scenario_.threads) {
    const std::uint32_t shown = std::min({group.count, each, most_thread_lanes - threads_shown_});
    threads_shown_ += shown;
    Lanes::Id group_lane = no_lane;
    if (shown < group.count && groups_shown++ < most_group_lanes) {
      group_lane =
          lanes_.add(LaneKind::group, fmt::format("{} x {}", group.name, format_count(group.count)), group.count);
    }
    for (std::uint32_t copy = 0; copy < group.count; ++copy) {
      const ThreadId id = group.first_thread + copy;
      threads_[id].group_lane = group_lane;
      if (copy < shown) threads_[id].lane = lanes_.add(LaneKind::thread, scenario_.thread_name(id));
    }
  }
}

void ThreadLanes::record(const StateChanged& change) {
  Thread& thread = threads_[change.thread];
  if (thread.group_lane != no_lane) lanes_.move_one(thread.group_lane, change.time, thread.state, change.state);
  if (thread.lane != no_lane) {
    change.state == ThreadState::absent ? lanes_.clear(thread.lane, change.time)
                                        : lanes_.set(thread.lane, change.time, change.state, {.object = change.object});
  }
  // The next thread may have taken the core in the same instant.
  if (thread.core < cores_.size() && cores_[thread.core].thread == change.thread) {
    lanes_.clear(cores_[thread.core].lane, change.time);
  }
  if (change.core < cores_.size()) {
    cores_[change.core].thread = change.thread;
    lanes_.set(cores_[change.core].lane, change.time, change.state, {.thread = change.thread});
  }
  thread.state = change.state;
  thread.core = change.core;
}

void ThreadLanes::record(const PauseEnded& pause) {
  const LaneDetail detail{.cause = pause.cause};
  if (pause.target == no_thread) {
    lanes_.set(safepoints_, pause.began, PausePhase::stopping, detail);
    lanes_.set(safepoints_, pause.all_stopped, PausePhase::stopped, detail);
    lanes_.clear(safepoints_, pause.time);
  } else {
    lanes_.set(handshakes_, pause.began, PausePhase::handshake, detail);
    lanes_.clear(handshakes_, pause.time);
  }
}

std::vector<std::string> ThreadLanes::omissions() const {
  std::vector<std::string> notes;
  if (threads_shown_ < threads_.size()) {
    notes.push_back(fmt::format("{} of {} threads have a lane; a group's lane shows the shares of all its threads.",
                                threads_shown_, format_count(threads_.size())));
  }
  if (cores_.size() < scenario_.machine.cores) {
    notes.push_back(
        fmt::format("The first {} of {} cores have a lane.", cores_.size(), format_count(scenario_.machine.cores)));
  }
  return notes;
}

}  // namespace locksim

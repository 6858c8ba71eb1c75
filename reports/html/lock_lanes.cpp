#include "reports/html/lock_lanes.hpp"

#include <algorithm>
#include <functional>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "reports/figures.hpp"

namespace locksim {
namespace {

constexpr std::size_t most_followed_locks = 64;
constexpr std::size_t most_spin_budgets = 8;

}  // namespace

template <typename Kind>
void LockLanes::listen_to(EventStream& events) {
  events.listen<Kind>([this](const Kind& event) {
    if (Followed* lock = follow(event.object)) this->record(*lock, event);
  });
}

LockLanes::LockLanes(const ObservedRun& run, Lanes& lanes)
    : scenario_(run.scenario),
      layout_(run.scenario.jvm.mark_layout()),
      lanes_(lanes),
      name_seen_(run.scenario.objects.size()),
      names_unseen_(run.scenario.objects.size()) {
  listen_to<Acquired>(run.events);
  listen_to<Released>(run.events);
  listen_to<HeaderChanged>(run.events);
  listen_to<SpinEnded>(run.events);
}

LockLanes::Followed* LockLanes::follow(ObjectId object) {
  if (const auto known = positions_.find(object.bits()); known != positions_.end()) return &followed_[known->second];
  // A place is held for each name, so that a large array does not crowd out a lock that is used later.
  const bool first_of_name = !name_seen_[object.name];
  if (followed_.size() + (first_of_name ? 0 : names_unseen_) >= most_followed_locks) {
    left_some_out_ = true;
    return nullptr;
  }
  name_seen_[object.name] = true;
  if (first_of_name) --names_unseen_;
  positions_[object.bits()] = followed_.size();
  const std::string name = scenario_.object_name(object);
  return &followed_.emplace_back(
      Followed{object, lanes_.add(LaneKind::holder, name), lanes_.add(LaneKind::header, name)});
}

void LockLanes::record(Followed& lock, const Acquired& acquired) {
  if (++lock.holders == 1) {
    lanes_.set(lock.holder_lane, acquired.time, Holding::held, {.thread = acquired.thread});
  } else {
    lanes_.set(lock.holder_lane, acquired.time, Holding::shared);
  }
}

void LockLanes::record(Followed& lock, const Released& released) {
  if (--lock.holders == 0) lanes_.clear(lock.holder_lane, released.time);
}

void LockLanes::record(Followed& lock, const HeaderChanged& change) {
  const ObjectName& name = scenario_.objects[change.object.name];
  if (name.local) return;  // each thread's object has a header of its own
  if (!lock.header_seen && change.object.index < name.initial_count) {
    lanes_.set(lock.header_lane, 0, decode(change.before, layout_).state);
  }
  lock.header_seen = true;
  lanes_.set(lock.header_lane, change.time, decode(change.after, layout_).state, {.thread = change.thread_after});
}

void LockLanes::record(Followed& lock, const SpinEnded& spin) {
  lock.budget_adapts = lock.budget_adapts || spin.budget != 0;
  lock.spins.record(spin.time, spin.budget);
}

std::vector<std::string> LockLanes::omissions() const {
  if (!left_some_out_) return {};
  return {fmt::format("{} locks have lanes: the first to be used of each name.", followed_.size())};
}

nlohmann::json LockLanes::spin_budgets() const {
  std::vector<const Followed*> spinners;
  for (const Followed& lock : followed_) {
    if (lock.budget_adapts) spinners.push_back(&lock);
  }
  std::ranges::sort(spinners, std::greater(),
                    [](const Followed* lock) { return std::pair(lock->spins.rounds(), lock->holder_lane); });
  spinners.resize(std::min(spinners.size(), most_spin_budgets));

  nlohmann::json budgets = nlohmann::json::array();
  for (const Followed* lock : spinners) {
    nlohmann::json budget{{"name", scenario_.object_name(lock->object)},
                          {"rounds", lock->spins.rounds()},
                          {"roundsPerPoint", lock->spins.rounds_per_point()}};
    for (const SpinHistory::Point& point : lock->spins.points()) {
      budget["points"].push_back({in_ns(point.time), point.last, point.lowest, point.highest});
    }
    budgets.push_back(std::move(budget));
  }
  return budgets;
}

}  // namespace locksim

#include "reports/html/lanes.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <span>

#include <nlohmann/json.hpp>

#include "locks/mark_word.hpp"
#include "reports/figures.hpp"

namespace locksim {
namespace {

constexpr std::size_t exact_intervals_at_each_end = 60'000;
constexpr std::size_t exact_intervals_of_any_lane = 200;  // keeps a quiet lane, such as that of safepoints, whole

constexpr auto lane_kind_names = std::to_array({"pause", "group", "thread", "core", "holder", "header"});
constexpr auto pause_phase_names = std::to_array<std::string_view>({"stopping threads", "all stopped", "handshake"});
constexpr auto holding_names = std::to_array<std::string_view>({"held", "shared"});

std::span<const std::string_view> lane_state_names(LaneKind kind) {
  if (kind == LaneKind::pause) return pause_phase_names;
  if (kind == LaneKind::holder) return holding_names;
  if (kind == LaneKind::header) return lock_state_names;
  return thread_state_names;
}

// Numbers each distinct text once.
class LaneDetailTexts {
 public:
  explicit LaneDetailTexts(const Scenario& scenario) : scenario_(scenario) {}

  std::size_t number_of(const LaneDetail& detail) {
    const auto [entry, is_new] = numbers_.try_emplace(text_of(detail), texts_.size());
    if (is_new) texts_.push_back(entry->first);
    return entry->second;
  }
  const std::vector<std::string>& texts() const { return texts_; }

 private:
  std::string text_of(const LaneDetail& detail) const {
    if (detail.cause) return std::string(name_of(*detail.cause));
    return detail.thread == no_thread ? scenario_.object_name(detail.object) : scenario_.thread_name(detail.thread);
  }

  const Scenario& scenario_;
  std::map<std::string, std::size_t> numbers_;
  std::vector<std::string> texts_;
};

}  // namespace

Lanes::Id Lanes::add(LaneKind kind, std::string name, std::uint32_t capacity) {
  Lane& lane = lanes_.emplace_back(Lane{kind, std::move(name), capacity, {}});
  lane.by_state.resize(lane_state_names(kind).size());
  return static_cast<Id>(lanes_.size() - 1);
}

void Lanes::begin(Id lane, Time time, std::uint8_t state, const LaneDetail& detail) {
  clear(lane, time);
  Lane& row = lanes_[lane];
  row.open = {row.last_change, never, lane, state, detail};
  row.by_state[state].enter(row.last_change);
}

void Lanes::clear(Id lane, Time time) {
  Lane& row = lanes_[lane];
  row.last_change = std::max(row.last_change, time);
  if (!row.open) return;
  Interval interval = *row.open;
  row.open.reset();
  interval.end = row.last_change;
  row.by_state[interval.state].leave(interval.end);
  if (interval.start != interval.end) keep(interval);
}

void Lanes::move_one(Id lane, Time time, ThreadState from, ThreadState to) {
  Lane& row = lanes_[lane];
  if (from != ThreadState::absent) row.by_state[static_cast<std::size_t>(from)].leave(time);
  if (to != ThreadState::absent) row.by_state[static_cast<std::size_t>(to)].enter(time);
  row.dropped_from = 0;
  row.dropped_to = time;
}

void Lanes::keep(const Interval& interval) {
  std::vector<Interval>& kept = lanes_[interval.lane].kept;
  if (++interval_count_ <= exact_intervals_at_each_end || kept.size() < exact_intervals_of_any_lane) {
    kept.push_back(interval);
    return;
  }
  latest_.push_back(interval);
  if (latest_.size() <= exact_intervals_at_each_end) return;
  Lane& loser = lanes_[latest_.front().lane];
  loser.dropped_from = std::min(loser.dropped_from, latest_.front().start);
  loser.dropped_to = latest_.front().end;
  latest_.pop_front();
  ++dropped_count_;
}

nlohmann::json Lanes::finish(Time end, const Scenario& scenario) {
  for (const Lane& lane : lanes_) end = std::max(end, lane.last_change);
  for (Id lane = 0; lane < lanes_.size(); ++lane) clear(lane, end);
  for (const Interval& interval : latest_) lanes_[interval.lane].kept.push_back(interval);

  LaneDetailTexts details(scenario);
  nlohmann::json rows = nlohmann::json::array();
  for (Lane& lane : lanes_) {
    const bool has_shares = lane.dropped_from != never;
    if (lane.kept.empty() && !has_shares) continue;
    std::vector<std::int64_t> intervals;
    for (Time previous_end = 0; const Interval& interval : lane.kept) {
      intervals.insert(intervals.end(), {interval.start - previous_end, interval.end - interval.start, interval.state,
                                         static_cast<std::int64_t>(details.number_of(interval.detail))});
      previous_end = interval.end;
    }
    nlohmann::json row{{"kind", lane_kind_names.at(static_cast<std::size_t>(lane.kind))},
                       {"name", lane.name},
                       {"states", lane_state_names(lane.kind)},
                       {"intervals", intervals}};
    if (has_shares) {
      row["aggregate"] = {{"from", in_ns(lane.dropped_from)}, {"to", in_ns(lane.dropped_to)}};
      for (Occupancy& state : lane.by_state)
        row["aggregate"]["shares"].push_back(state.percentages(end, lane.capacity));
    }
    rows.push_back(std::move(row));
  }
  return {{"end", in_ns(end)},
          {"sliceWidth", in_ns(Occupancy::slice_width(end))},
          {"intervalCount", interval_count_},
          {"aggregatedCount", dropped_count_},
          {"details", details.texts()},
          {"lanes", std::move(rows)}};
}

}  // namespace locksim

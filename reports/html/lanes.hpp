#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "reports/html/occupancy.hpp"
#include "scenarios/scenario.hpp"

namespace locksim {

enum class LaneKind : std::uint8_t { pause, group, thread, core, holder, header };

// The states of the two kinds of lane that have no enum of their own.
enum class PausePhase : std::uint8_t { stopping, stopped, handshake };
enum class Holding : std::uint8_t { held, shared };

// What an interval says beside its state: at most one of these.
struct LaneDetail {
  ThreadId thread = no_thread;
  ObjectId object{};
  std::optional<PauseCause> cause{};
};

// The rows of the page's timeline, in bounded memory. The intervals at a run's start and end are kept exactly; of those
// in between, only each state's share of each slice of time.
class Lanes {
 public:
  using Id = std::uint32_t;

  Id add(LaneKind kind, std::string name, std::uint32_t capacity = 1);

  // Ends the lane's interval, if there is one, and begins the next. A time that falls is taken as the lane's last.
  template <typename State>
  void set(Id lane, Time time, State state, const LaneDetail& detail = {}) {
    begin(lane, time, static_cast<std::uint8_t>(state), detail);
  }
  void clear(Id lane, Time time);

  // For a lane of many threads, which has shares only.
  void move_one(Id lane, Time time, ThreadState from, ThreadState to);

  // Ends all lanes. page/data.d.ts describes the result, as Timeline.
  nlohmann::json finish(Time end, const Scenario& scenario);

 private:
  struct Interval {
    Time start;
    Time end;
    Id lane;
    std::uint8_t state;
    LaneDetail detail;
  };

  struct Lane {
    LaneKind kind;
    std::string name;
    std::uint32_t capacity;
    std::vector<Occupancy> by_state;
    std::optional<Interval> open{};
    Time last_change = 0;
    std::vector<Interval> kept{};
    // The span of the intervals that were dropped.
    Time dropped_from = never;
    Time dropped_to = 0;
  };

  void begin(Id lane, Time time, std::uint8_t state, const LaneDetail& detail);
  void keep(const Interval& interval);

  std::vector<Lane> lanes_;
  std::deque<Interval> latest_;
  std::uint64_t interval_count_ = 0;
  std::uint64_t dropped_count_ = 0;
};

}  // namespace locksim

// What a thread does, as a checked tree. Names are numbers by now: indexes into the Scenario's lists.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "locks/mark_word.hpp"
#include "scenarios/expression.hpp"
#include "scenarios/time_distribution.hpp"
#include "support/input_error.hpp"

namespace locksim {

struct Step;
using Steps = std::vector<Step>;

struct ObjectReference {
  std::uint32_t name = 0;
  bool at_random = false;
  Expression index{};  // 0 for a name without a count
};

struct ThreadReference {
  std::uint32_t group = 0;
  std::optional<Expression> copy{};  // else all of them
};

// One column of marks.csv and the text that it should hold.
struct Expectation {
  std::string column;
  std::string value;
};

namespace step {

struct Work {
  TimeDistribution time;
  std::optional<Time> poll_interval{};  // else the machine's; `never` for code without a safepoint poll
};

struct Sleep {
  TimeDistribution time;
};

struct SleepUntil {
  TimeDistribution time;
};

struct New {
  std::uint32_t name = 0;
  std::uint32_t class_index = 0;
  std::uint32_t count = 1;
};

// `sync`, and `lock`: the object says which kind of lock it is.
struct Sync {
  ObjectReference object;
  Steps body;
};

struct Wait {
  ObjectReference object;
  std::optional<TimeDistribution> timeout{};
};

struct Notify {
  ObjectReference object;
  bool all = false;
};

struct Hash {
  ObjectReference object;
};

struct Gc {
  bool full = true;
};

struct Start {
  ThreadReference threads;
};

struct Join {
  ThreadReference threads;
};

// `for`, and `repeat: N` as 1..N. Each takes the next slot among the thread's locals.
struct CountedLoop {
  std::string variable;  // empty for `repeat`
  Expression first;
  Expression last;  // included
  Steps body;
};

struct Forever {
  Steps body;
};

struct Print {
  ObjectReference object;
  std::string label;
  std::vector<Expectation> expect{};
};

}  // namespace step

struct Step {
  Line line = 0;
  std::variant<step::Work, step::Sleep, step::SleepUntil, step::New, step::Sync, step::Wait, step::Notify, step::Hash,
               step::Gc, step::Start, step::Join, step::CountedLoop, step::Forever, step::Print>
      action;
};

}  // namespace locksim

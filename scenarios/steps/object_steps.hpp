// Steps on Java objects and their headers.
#pragma once

#include <string>

#include "scenarios/distributions/time_distribution.hpp"
#include "scenarios/steps/references.hpp"

namespace locksim {

// One column of marks.csv and the text that it should hold.
struct Expectation {
  std::string column;
  std::string value;
};

namespace step {

struct New {
  std::uint32_t name = 0;
  std::uint32_t class_index = 0;
  std::uint32_t count = 1;
};

// `sync`, `lock`, `read` and `write`: the object says which kind of lock it is.
struct Sync {
  ObjectReference object;
  Steps body;
  bool reads = false;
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

struct Print {
  ObjectReference object;
  std::string label;
  std::vector<Expectation> expect{};
};

}  // namespace step
}  // namespace locksim

// A run's blame, lock by lock.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "scenarios/running/run_result.hpp"
#include "scenarios/scenario.hpp"

namespace locksim {

struct BlameShare {
  Culprit culprit;
  double ns;
};

struct LockBlame {
  std::uint32_t name;
  double ns = 0;
  std::array<double, activity_names.size()> ns_by_activity{};
  std::vector<BlameShare> shares{};  // the largest first
};

// Of the locks that had any waiting, those with the most first.
std::vector<LockBlame> blame_by_lock(const Blame& blame);

// As in "its holder was ...": "asleep", "waiting for accounts".
std::string describe(const Scenario& scenario, Doing doing);

}  // namespace locksim

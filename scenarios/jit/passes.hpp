#pragma once

#include "scenarios/jit/object_facts.hpp"
#include "scenarios/jit/plan.hpp"

namespace locksim::jit {

struct Compilation {
  const Scenario& scenario;
  const JitRules& rules;
  std::vector<ObjectFacts> objects;
  Plan plan{};
};

// Each takes the steps of one thread, and builds on the passes before it.
void elide_locks(Compilation& compilation, const Steps& thread);
void coarsen_locks(Compilation& compilation, const Steps& thread);
void drop_polls(Compilation& compilation, const Steps& thread);

// Longer work is a call, as is work that polls in a way of its own.
bool is_inline_work(const Step& step);

// Whether the step takes no lock and makes no call, once elision is done.
bool is_straight_line(const Plan& plan, const Step& step);

// The first step in there that compiled code calls out for, as an allocation now and then does; null if there is none.
const Step* first_call(const Plan& plan, const Steps& steps);

}  // namespace locksim::jit

// Escape analysis, and what else a compiler can prove about the objects behind a name.
#pragma once

#include <string>
#include <vector>

#include "scenarios/scenario.hpp"

namespace locksim::jit {

struct ObjectFacts {
  std::string escape;       // how its objects get beyond the compiler's sight; empty if none does
  bool local = false;       // a local variable; else a field
  bool reassigned = false;  // a field that may change under a thread's feet
};

// By name.
std::vector<ObjectFacts> analyse_objects(const Scenario& scenario);

// Whether the block's reference means the same object at its end as at its start.
bool keeps_its_object(const step::Sync& sync, const ObjectFacts& facts);

inline bool same_reference(const ObjectReference& a, const ObjectReference& b) {
  return a.name == b.name && a.at_random == b.at_random && a.index == b.index;
}

}  // namespace locksim::jit

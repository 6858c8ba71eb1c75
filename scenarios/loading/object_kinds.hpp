#pragma once

#include <string>

#include "scenarios/loading/node.hpp"
#include "scenarios/scenario.hpp"

namespace locksim::loading {

struct KindForm {
  std::string_view name;
  LockKind kind;
  std::vector<LockOption> options{};
  std::size_t lock_type = 0;
};

// All that `lock:` can name.
std::vector<KindForm> lock_forms();

// Checks the keys of an entry of `objects`, and sets the object's kind and settings by them.
void read_object_kind(const Node& entry, ObjectName& object);

// For a message: what the object is, and the steps that apply to it.
std::string describe_kind(const ObjectName& object);

}  // namespace locksim::loading

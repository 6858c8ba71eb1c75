#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "scenarios/expression.hpp"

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

}  // namespace locksim

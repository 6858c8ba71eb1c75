#pragma once

#include <cstddef>
#include <string_view>

#include "scenarios/expression.hpp"
#include "scenarios/loading/node.hpp"

namespace locksim::loading {

// Evaluation recurses on a fiber's small stack.
inline constexpr std::size_t max_expression_tokens = 200;

// `locals` are the names in scope, by slot. An expression that uses none of them comes back as a constant.
Expression parse_expression(std::string_view text, const Place& place, const Words& locals);

}  // namespace locksim::loading

#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>

#include "scenarios/expression.hpp"
#include "scenarios/loading/node.hpp"

namespace locksim::loading {

// Evaluation recurses on a fiber's small stack.
inline constexpr std::size_t max_expression_tokens = 200;

using Numbering = std::map<std::string, std::uint32_t, std::less<>>;

// What a step's expressions can name beside its locals.
struct ThreadVocabulary {
  const Numbering& variables;
  const Numbering& own_values;
};

// Fails unless an expression could refer to something by this name.
void check_expression_name(std::string_view name, const Place& place);

// `locals` are the names in scope, by slot. An expression that uses none of them comes back as a constant.
Expression parse_expression(std::string_view text, const Place& place, const Words& locals,
                            const ThreadVocabulary* vocabulary = nullptr);

}  // namespace locksim::loading

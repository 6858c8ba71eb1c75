#include "scenarios/expression.hpp"

#include <array>
#include <limits>
#include <stdexcept>
#include <utility>

#include <gtest/gtest.h>

#include "scenarios/loading/expression_parser.hpp"

namespace locksim {
namespace {

// With id = 3 and i = -7.
std::int64_t value_of_expression(std::string_view text) {
  return loading::parse_expression(text, {}, {"id", "i"}).evaluate(std::array<std::int64_t, 2>{3, -7});
}

TEST(Expression, ComputesAsJavaDoesOnLongs) {
  constexpr std::int64_t long_min = std::numeric_limits<std::int64_t>::min();
  const auto cases = std::to_array<std::pair<std::string_view, std::int64_t>>({
      {"1 + 2 * id", 7},
      {"(1 + 2) * id", 9},
      {"10 - id - 2", 5},
      {"i / 2", -3},
      {"i % id", -1},
      {"7 % -id", 1},
      {"i >> 1", -4},
      {"i >>> 60", 15},
      {"1 << id + 1", 16},
      {"1 << 65", 2},
      {"1 << -1", long_min},
      {"9223372036854775807 + 1", long_min},
      {"0x8000000000000000 / -1", long_min},
      {"0x8000000000000000 % -1", 0},
      {"-0x8000000000000000", long_min},
      {"1 | 6 ^ 12 & 10", 15},
      {"~id", -4},
      {"1_000L", 1000},
      {"id < 4 == i <= -7", 1},
      {"id > 3 || id >= 3 && i != -7", 0},
      {"!(id == 3)", 0},
      {"id == 1 ? 10 : id == 3 ? 30 : 50", 30},
      {"true || 1 / 0", 1},
      {"id == 3 ? 1 : 1 / 0", 1},
  });
  for (const auto& [text, expected] : cases) EXPECT_EQ(value_of_expression(text), expected) << text;
}

TEST(Expression, DivisionByZeroThrows) {
  EXPECT_THROW(value_of_expression("1 / (id - 3)"), std::domain_error);
  EXPECT_THROW(value_of_expression("1 % (id - 3)"), std::domain_error);
  EXPECT_THROW(value_of_expression("1 + 1 / 0"), InputError);
}

}  // namespace
}  // namespace locksim

#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace locksim {

// Integer arithmetic as Java does it on `long`. Params are already replaced by their values.
struct Expression {
  enum class Operator : std::uint8_t {
    constant,
    local,  // `value` is its slot: 0 for `id`, and from 1 the loop variables, outermost first
    negate,
    logical_not,
    complement,
    multiply,
    divide,
    remainder,
    add,
    subtract,
    shift_left,
    shift_right,
    shift_right_unsigned,
    less,
    less_or_equal,
    greater,
    greater_or_equal,
    equal,
    not_equal,
    bit_and,
    bit_xor,
    bit_or,
    logical_and,
    logical_or,
    conditional,
  };

  Operator op = Operator::constant;
  std::int64_t value = 0;
  std::vector<Expression> operands{};

  // Throws std::domain_error on a division by zero.
  std::int64_t evaluate(std::span<const std::int64_t> locals) const;

  bool operator==(const Expression&) const = default;
};

}  // namespace locksim

#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace locksim {

struct Expression;

// The thread that evaluates an expression, for the terms whose values only a run knows.
class Evaluator {
 public:
  // `argument` is the value of the term's operand, if it has one.
  virtual std::int64_t value_of(const Expression& term, std::int64_t argument) = 0;

 protected:
  ~Evaluator() = default;
};

// Integer arithmetic as Java does it on `long`. Params are already replaced by their values.
struct Expression {
  enum class Operator : std::uint8_t {
    constant,
    local,  // `value` is its slot: 0 for `id`, and from 1 the loop variables, outermost first
    // These are the Evaluator's.
    own_value,  // `value` is its number among those that the thread's `let` steps make
    variable,   // `value` is its number
    interrupted,
    random,
    zipf,  // `value` is the exponent, as Fixed. As a whole index it may have no operand, and then covers the objects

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
  std::int64_t evaluate(std::span<const std::int64_t> locals, Evaluator* evaluator = nullptr) const;
  // How many of its terms, at any depth, have this operator.
  std::size_t count(Operator wanted) const;
  // Whether it gives the same value until a loop variable or an own value changes.
  bool is_repeatable() const { return count(Operator::variable) + count(Operator::interrupted) == 0 && !draws(); }
  bool draws() const { return count(Operator::random) + count(Operator::zipf) != 0; }

  bool operator==(const Expression&) const = default;
};

}  // namespace locksim

#include "scenarios/expression.hpp"

#include <stdexcept>

namespace locksim {
namespace {

using Operator = Expression::Operator;

// Java's arithmetic wraps, which in C++ only unsigned arithmetic does.
std::uint64_t as_bits(std::int64_t value) { return static_cast<std::uint64_t>(value); }
std::int64_t as_long(std::uint64_t bits) { return static_cast<std::int64_t>(bits); }

std::int64_t long_quotient(std::int64_t a, std::int64_t b) {
  if (b == 0) throw std::domain_error("division by zero");
  return b == -1 ? as_long(-as_bits(a)) : a / b;
}

bool holds_between(Operator op, std::int64_t a, std::int64_t b) {
  switch (op) {
    case Operator::less: return a < b;
    case Operator::less_or_equal: return a <= b;
    case Operator::greater: return a > b;
    case Operator::greater_or_equal: return a >= b;
    case Operator::equal: return a == b;
    default: return a != b;
  }
}

std::int64_t apply_binary(Operator op, std::int64_t a, std::int64_t b) {
  switch (op) {
    case Operator::multiply: return as_long(as_bits(a) * as_bits(b));
    case Operator::divide: return long_quotient(a, b);
    case Operator::remainder: return as_long(as_bits(a) - as_bits(long_quotient(a, b)) * as_bits(b));
    case Operator::add: return as_long(as_bits(a) + as_bits(b));
    case Operator::subtract: return as_long(as_bits(a) - as_bits(b));
    case Operator::shift_left: return as_long(as_bits(a) << (b & 63));
    case Operator::shift_right: return a >> (b & 63);
    case Operator::shift_right_unsigned: return as_long(as_bits(a) >> (b & 63));
    case Operator::bit_and: return a & b;
    case Operator::bit_xor: return a ^ b;
    case Operator::bit_or: return a | b;
    default: return static_cast<std::int64_t>(holds_between(op, a, b));
  }
}

}  // namespace

std::int64_t Expression::evaluate(std::span<const std::int64_t> locals, Evaluator* evaluator) const {
  const auto operand = [&](std::size_t i) { return operands[i].evaluate(locals, evaluator); };
  switch (op) {
    case Operator::constant: return value;
    case Operator::local: return locals[value];
    case Operator::own_value:
    case Operator::variable:
    case Operator::interrupted:
    case Operator::random:
    case Operator::zipf: return evaluator->value_of(*this, operands.empty() ? 0 : operand(0));
    case Operator::negate: return as_long(-as_bits(operand(0)));
    case Operator::logical_not: return static_cast<std::int64_t>(operand(0) == 0);
    case Operator::complement: return ~operand(0);
    case Operator::logical_and: return static_cast<std::int64_t>(operand(0) != 0 && operand(1) != 0);
    case Operator::logical_or: return static_cast<std::int64_t>(operand(0) != 0 || operand(1) != 0);
    case Operator::conditional: return operand(operand(0) != 0 ? 1 : 2);
    default: {
      const std::int64_t left = operand(0);
      return apply_binary(op, left, operand(1));
    }
  }
}

std::size_t Expression::count(Operator wanted) const {
  std::size_t found = op == wanted ? 1 : 0;
  for (const Expression& operand : operands) found += operand.count(wanted);
  return found;
}

}  // namespace locksim

#include "studies/jvm/translation/java_expression.hpp"

#include <limits>
#include <map>

#include "studies/jvm/translation/java_text.hpp"

namespace locksim {
namespace {

using JavaOperator = Expression::Operator;

bool is_java_condition(const Expression& expression) {
  using enum Expression::Operator;
  const JavaOperator op = expression.op;
  return op == logical_not || op == logical_and || op == logical_or || (op >= less && op <= not_equal) ||
         op == interrupted;
}

bool is_plain_int(const Expression& expression) {
  return expression.op == JavaOperator::constant && expression.value >= 0 &&
         expression.value <= std::numeric_limits<std::int32_t>::max();
}

// Names and calls need none.
std::string in_parentheses(const Expression& expression, const std::string& text) {
  const bool is_negative = expression.op == JavaOperator::constant && expression.value < 0;
  return expression.op >= JavaOperator::negate || is_negative ? '(' + text + ')' : text;
}

std::string_view java_symbol(JavaOperator op) {
  using enum Expression::Operator;
  static const std::map<JavaOperator, std::string_view> symbols{
      {negate, "-"},       {complement, "~"}, {multiply, "*"},       {divide, "/"},
      {remainder, "%"},    {add, "+"},        {subtract, "-"},       {shift_left, "<<"},
      {shift_right, ">>"}, {less, "<"},       {less_or_equal, "<="}, {shift_right_unsigned, ">>>"},
      {greater, ">"},      {equal, "=="},     {not_equal, "!="},     {greater_or_equal, ">="},
      {bit_and, "&"},      {bit_xor, "^"},    {bit_or, "|"},         {logical_and, "&&"},
      {logical_or, "||"}};
  return symbols.at(op);
}

}  // namespace

std::string JavaExpressions::number(const Expression& expression) const {
  if (is_plain_int(expression)) return std::to_string(expression.value);
  return is_java_condition(expression) ? boolean_operand(expression) + " ? 1L : 0L" : in_own_type(expression);
}

std::string JavaExpressions::condition(const Expression& expression) const {
  return is_java_condition(expression) ? in_own_type(expression) : long_operand(expression) + " != 0";
}

std::string JavaExpressions::index(const Expression& expression) const {
  return is_plain_int(expression) ? number(expression) : "(int) " + long_operand(expression);
}

std::string JavaExpressions::long_operand(const Expression& expression) const {
  if (is_java_condition(expression)) return '(' + number(expression) + ')';
  return in_parentheses(expression, in_own_type(expression));
}

std::string JavaExpressions::int_or_long_operand(const Expression& expression) const {
  return is_plain_int(expression) ? number(expression) : long_operand(expression);
}

std::string JavaExpressions::boolean_operand(const Expression& expression) const {
  if (is_java_condition(expression)) return in_parentheses(expression, in_own_type(expression));
  return '(' + condition(expression) + ')';
}

std::string JavaExpressions::in_own_type(const Expression& expression) const {
  using enum Expression::Operator;
  const auto& [op, value, operands] = expression;
  switch (op) {
    case constant: return fmt::format("{}L", value);
    case local: return locals[value];
    case own_value: return own_values[value];
    case variable: return variables[value];
    case interrupted: return "Thread.interrupted()";
    case random: return fmt::format("Draw.random({})", number(operands[0]));
    case zipf: return fmt::format("Draw.zipf({}, {})", java_double(value), number(operands[0]));
    case negate:
    case complement: return fmt::format("{}{}", java_symbol(op), long_operand(operands[0]));
    case logical_not: return '!' + boolean_operand(operands[0]);
    case logical_and:
    case logical_or:
      return fmt::format("{} {} {}", boolean_operand(operands[0]), java_symbol(op), boolean_operand(operands[1]));
    case conditional:
      return fmt::format("{} ? {} : {}", boolean_operand(operands[0]), long_operand(operands[1]),
                         long_operand(operands[2]));
    default: return arithmetic(expression);
  }
}

// A long on the left makes the result one, also of a shift.
std::string JavaExpressions::arithmetic(const Expression& expression) const {
  return fmt::format("{} {} {}", long_operand(expression.operands[0]), java_symbol(expression.op),
                     int_or_long_operand(expression.operands[1]));
}

}  // namespace locksim

#include "studies/jvm/java_text.hpp"

#include <cctype>
#include <iterator>
#include <limits>
#include <map>
#include <sstream>

#include <fmt/core.h>

#include "reports/text/printable.hpp"

namespace locksim {
namespace {

constexpr const char* unavailable_java_names =
    // Java's own
    "abstract assert boolean break byte case catch char class const continue default do double else enum extends false "
    "final finally float for goto if implements import instanceof int interface long native new null package permits "
    "private protected public record return sealed short static strictfp super switch synchronized this throw throws "
    "transient true try var void volatile while yield "
    // those that the program refers to
    "Actor Harness InterruptedException MS Object ReentrantLock S Scenario String System US args id java";

class JavaExpressionWriter {
 public:
  explicit JavaExpressionWriter(std::span<const std::string> locals) : locals_(locals) {}

  // A scenario's conditions are numbers, and Java's are not.
  std::string number(const Expression& expression) const {
    return is_condition(expression.op) ? fmt::format("({} ? 1L : 0L)", own_type(expression)) : own_type(expression);
  }

 private:
  using enum Expression::Operator;

  static bool is_condition(Expression::Operator op) {
    return op == logical_not || op == logical_and || op == logical_or || (op >= less && op <= not_equal);
  }

  static std::string_view symbol(Expression::Operator op) {
    static const std::map<Expression::Operator, std::string_view> symbols{
        {negate, "-"},       {complement, "~"}, {multiply, "*"},       {divide, "/"},
        {remainder, "%"},    {add, "+"},        {subtract, "-"},       {shift_left, "<<"},
        {shift_right, ">>"}, {less, "<"},       {less_or_equal, "<="}, {shift_right_unsigned, ">>>"},
        {greater, ">"},      {equal, "=="},     {not_equal, "!="},     {greater_or_equal, ">="},
        {bit_and, "&"},      {bit_xor, "^"},    {bit_or, "|"},         {logical_and, "&&"},
        {logical_or, "||"}};
    return symbols.at(op);
  }

  std::string condition(const Expression& expression) const {
    return is_condition(expression.op) ? own_type(expression) : fmt::format("({} != 0)", own_type(expression));
  }

  std::string own_type(const Expression& expression) const {
    const auto& [op, value, operands] = expression;
    switch (op) {
      case constant: return value < 0 ? fmt::format("({}L)", value) : fmt::format("{}L", value);
      case local: return locals_[value];
      case own_value:
      case variable:
      case interrupted:
      case random:
      case zipf: throw NotInJava("an expression with variables or draws");
      case negate:
      case complement: return fmt::format("({}{})", symbol(op), number(operands[0]));
      case logical_not: return "!" + condition(operands[0]);
      case logical_and:
      case logical_or: return fmt::format("({} {} {})", condition(operands[0]), symbol(op), condition(operands[1]));
      case conditional:
        return fmt::format("({} ? {} : {})", condition(operands[0]), number(operands[1]), number(operands[2]));
      default: return fmt::format("({} {} {})", number(operands[0]), symbol(op), number(operands[1]));
    }
  }

  std::span<const std::string> locals_;
};

}  // namespace

std::string java_string(std::string_view text) {
  constexpr std::size_t longest = 300;
  std::string literal = "\"";
  // Doubling each backslash also disarms \u, which javac reads before all else, even in comments.
  for (const char c : printable(text.substr(0, longest))) {
    if (c == '"' || c == '\\') literal += '\\';
    literal += c;
  }
  return literal + '"';
}

JavaNames::JavaNames() {
  std::istringstream words(unavailable_java_names);
  taken_.insert(std::istream_iterator<std::string>(words), {});
}

std::string JavaNames::claim(std::string_view wanted) {
  constexpr std::size_t longest = 60;
  std::string stem;
  for (const unsigned char c : wanted.substr(0, longest)) {
    if (std::isalnum(c) != 0) {
      stem += static_cast<char>(c);
    } else if (!stem.empty() && !stem.ends_with('_')) {
      stem += '_';
    }
  }
  if (stem.empty() || std::isdigit(stem.front()) != 0) stem.insert(0, "name");
  std::string name = stem;
  for (int number = 2; !taken_.insert(name).second; ++number) name = stem + std::to_string(number);
  return name;
}

std::string java_expression(const Expression& expression, std::span<const std::string> locals) {
  const bool is_plain_int = expression.op == Expression::Operator::constant && expression.value >= 0 &&
                            expression.value <= std::numeric_limits<std::int32_t>::max();
  return is_plain_int ? std::to_string(expression.value) : JavaExpressionWriter(locals).number(expression);
}

std::string java_time(Time time) {
  for (const auto& [unit, name] : {std::pair{1_s, "S"}, {1_ms, "MS"}, {1_us, "US"}}) {
    const Time count = time / unit;
    if (count > 0 && count <= 1'000'000 && time % unit == 0) return fmt::format("{} * {}", count, name);
  }
  return fmt::format("{}L", whole_ns(time));
}

std::string java_time(const TimeDistribution& time) {
  using enum TimeDistribution::Shape;
  if (time.shape == exponential) return fmt::format("exp({})", java_time(time.first));
  if (time.shape == uniform) return fmt::format("uniform({}, {})", java_time(time.first), java_time(time.second));
  if (time.shape != constant) throw NotInJava("this distribution");
  return java_time(time.first);
}

}  // namespace locksim

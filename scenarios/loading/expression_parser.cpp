#include "scenarios/loading/expression_parser.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <stdexcept>

#include <fmt/core.h>

#include "scenarios/loading/text.hpp"
#include "scenarios/loading/values.hpp"

namespace locksim::loading {
namespace {

using Op = Expression::Operator;

struct OperatorSymbol {
  std::string_view symbol;
  Op op;
  int precedence = 0;  // Java's; higher binds tighter
};

// A symbol comes before the shorter ones that it begins with.
constexpr auto binary_symbols = std::to_array<OperatorSymbol>({
    {"||", Op::logical_or, 1},
    {"&&", Op::logical_and, 2},
    {"|", Op::bit_or, 3},
    {"^", Op::bit_xor, 4},
    {"&", Op::bit_and, 5},
    {"==", Op::equal, 6},
    {"!=", Op::not_equal, 6},
    {">>>", Op::shift_right_unsigned, 8},
    {">>", Op::shift_right, 8},
    {"<<", Op::shift_left, 8},
    {"<=", Op::less_or_equal, 7},
    {">=", Op::greater_or_equal, 7},
    {"<", Op::less, 7},
    {">", Op::greater, 7},
    {"+", Op::add, 9},
    {"-", Op::subtract, 9},
    {"*", Op::multiply, 10},
    {"/", Op::divide, 10},
    {"%", Op::remainder, 10},
});
constexpr auto unary_symbols =
    std::to_array<OperatorSymbol>({{"-", Op::negate}, {"!", Op::logical_not}, {"~", Op::complement}});

bool uses_only_constants(const Expression& expression) {
  if (expression.op == Op::random || expression.op == Op::zipf) return false;
  if (expression.operands.empty()) return expression.op == Op::constant;
  return std::ranges::all_of(expression.operands, uses_only_constants);
}

template <typename... Operands>
Expression folded(Op op, Operands... operands) {
  Expression expression{.op = op};
  (expression.operands.push_back(std::move(operands)), ...);
  try {
    if (uses_only_constants(expression)) return {.value = expression.evaluate({})};
  } catch (const std::domain_error&) {
    return expression;  // harmless if a condition around it skips it
  }
  return expression;
}

class ExpressionParser {
 public:
  ExpressionParser(std::string_view text, const Place& place, const Words& locals, const ThreadVocabulary* vocabulary)
      : text_(text), rest_(trimmed(text)), place_(place), locals_(locals), vocabulary_(vocabulary) {}

  Expression whole() {
    Expression expression = conditional();
    if (!rest_.empty()) fail_expecting("an operator such as + or ==");
    if (expression.op != Op::constant && uses_only_constants(expression)) fail("division by zero");
    return expression;
  }

 private:
  Expression conditional() {
    Expression condition = binary(1);
    if (!accept("?")) return condition;
    Expression when_true = conditional();
    if (!accept(":")) fail_expecting("\":\"");
    return folded(Op::conditional, std::move(condition), std::move(when_true), conditional());
  }

  Expression binary(int least_precedence) {
    Expression left = unary();
    for (;;) {
      const auto* next =
          std::ranges::find_if(binary_symbols, [&](const auto& s) { return rest_.starts_with(s.symbol); });
      if (next == binary_symbols.end() || next->precedence < least_precedence) return left;
      accept(next->symbol);
      left = folded(next->op, std::move(left), binary(next->precedence + 1));
    }
  }

  Expression unary() {
    for (const OperatorSymbol& prefix : unary_symbols) {
      if (accept(prefix.symbol)) return folded(prefix.op, unary());
    }
    if (accept("+")) return unary();
    if (accept("(")) {
      Expression inner = conditional();
      if (!accept(")")) fail_expecting("\")\"");
      return inner;
    }
    const std::string_view word = leading_word(rest_);
    if (word.empty()) fail_expecting("a number or a name");
    accept(word);
    if (vocabulary_ != nullptr && has_word({"random", "zipf"}, word)) return draw(same_word(word, "zipf"));
    return is_digit(word[0]) ? number(word) : variable(word);
  }

  Expression draw(bool is_zipf) {
    const std::string_view advice = is_zipf ? "write zipf(EXPONENT, N), such as zipf(1.1, 100), for 0 to N - 1"
                                            : "write random(N) for a number from 0 to N - 1";
    if (!accept("(")) fail(advice);
    Expression drawn{.op = is_zipf ? Op::zipf : Op::random};
    if (is_zipf) {
      const std::string_view exponent = rest_.substr(0, rest_.find_first_of(",)"));
      drawn.value = parse_zipf_exponent(exponent, place_);
      if (!accept(exponent) || !accept(",")) fail(advice);
    }
    const Expression& keys = drawn.operands.emplace_back(conditional());
    if (!accept(")")) fail_expecting("\")\"");
    if (keys.op == Op::constant && keys.value < 1) fail("a draw needs an N of at least 1");
    return drawn;
  }

  Expression number(std::string_view word) const {
    if (word.ends_with('L')) word.remove_suffix(1);
    const auto value = parse_unsigned(word);
    const bool may_wrap = same_word(word.substr(0, 2), "0x");
    if (!value || (!may_wrap && *value > std::numeric_limits<std::int64_t>::max()) || rest_.starts_with('.')) {
      fail("expected a whole number that fits a Java long, such as 8 or 1_000_000");
    }
    return {.value = static_cast<std::int64_t>(*value)};
  }

  Expression variable(std::string_view word) const {
    const auto slot = std::ranges::find(locals_, word);
    if (slot != locals_.end()) return {.op = Op::local, .value = slot - locals_.begin()};
    if (same_word(word, "true")) return {.value = 1};
    if (same_word(word, "false")) return {.value = 0};
    if (vocabulary_ != nullptr) {
      if (same_word(word, "interrupted")) return {Op::interrupted};
      const auto& [variables, own_values] = *vocabulary_;
      if (const auto at = variables.find(word); at != variables.end()) return {Op::variable, at->second};
      if (const auto at = own_values.find(word); at != own_values.end()) return {Op::own_value, at->second};
    }
    fail_undefined(word);
  }

  [[noreturn]] void fail_undefined(std::string_view word) const {
    Words named = locals_;
    std::erase(named, "");
    if (vocabulary_ != nullptr) {
      for (const Numbering* names : {&vocabulary_->variables, &vocabulary_->own_values}) {
        for (const auto& [name, number] : *names) named.emplace_back(name);
      }
    }
    place_.fail(fmt::format("undefined name {} in {} (a param is written with \"$\"){}", in_quotes(word),
                            in_quotes(text_), named.empty() ? "; this needs a whole number" : suggest(word, named)));
  }

  bool accept(std::string_view token) {
    if (!rest_.starts_with(token)) return false;
    if (++tokens_ > max_expression_tokens) {
      fail(fmt::format("the expression is past the limit of {} numbers, names and symbols", max_expression_tokens));
    }
    rest_ = trimmed(rest_.substr(token.size()));
    return true;
  }

  [[noreturn]] void fail(std::string_view cause) const {
    place_.fail(fmt::format("in {}: {}", in_quotes(text_), cause));
  }
  [[noreturn]] void fail_expecting(std::string_view wanted) const {
    fail(fmt::format("expected {} {}", wanted, rest_.empty() ? "at the end" : "before " + in_quotes(rest_)));
  }

  std::string_view text_;
  std::string_view rest_;
  const Place& place_;
  const Words& locals_;
  const ThreadVocabulary* vocabulary_;
  std::size_t tokens_ = 0;
};

}  // namespace

void check_expression_name(std::string_view name, const Place& place) {
  if (!is_identifier(name)) place.fail(in_quotes(name) + " cannot name a value; use letters, digits and \"_\"");
  if (name == "id" || has_word({"random", "zipf", "interrupted", "true", "false"}, name)) {
    place.fail(in_quotes(name) + " already has a meaning in expressions; use another name");
  }
}

Expression parse_expression(std::string_view text, const Place& place, const Words& locals,
                            const ThreadVocabulary* vocabulary) {
  return ExpressionParser(text, place, locals, vocabulary).whole();
}

}  // namespace locksim::loading

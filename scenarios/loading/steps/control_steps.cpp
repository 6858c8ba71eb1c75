#include <fmt/core.h>

#include "scenarios/loading/steps/forms.hpp"
#include "scenarios/loading/text.hpp"
#include "scenarios/loading/values.hpp"

namespace locksim::loading {
namespace {

Steps required_body(const WrittenStep& written, const Scope& inner) {
  if (written.keys.find("do") == nullptr) {
    written.value.fail(
        fmt::format("`{0}` has no steps; put `do:` on the next line, indented like `{0}`", written.value.key));
  }
  return read_body(written.keys, inner);
}

Action counted_loop(const WrittenStep& written, std::string_view variable, const Expression& first,
                    const Expression& last) {
  const Scope inner = written.scope.inside_loop(written.value, variable, first, last);
  return step::CountedLoop{std::string(variable), first, last, required_body(written, inner)};
}

Action read_repeat(const WrittenStep& written) {
  const Node& times = written.value;
  if (same_word(trimmed(times.scalar()), "forever")) {
    written.scope.note_endless(times, "`forever` never ends");
    return step::Forever{required_body(written, written.scope.inside_block(times))};
  }
  const Expression last = written.scope.expression(times.text, times);
  if (last.op == Expression::Operator::constant && last.value < 0) {
    times.fail(fmt::format("`repeat` is {}; use 0 or more, or `forever`", last.value));
  }
  return counted_loop(written, "", {.value = 1}, last);
}

Action read_for(const WrittenStep& written) {
  const Node& node = written.value;
  const std::string_view text = trimmed(node.scalar());
  const std::string_view variable = leading_word(text);
  std::string_view range = trimmed(text.substr(variable.size()));
  if (!is_identifier(variable) || !same_word(leading_word(range), "in") || range.find("..") == std::string_view::npos) {
    node.fail(in_quotes(text) + " is not a loop; write NAME in FIRST..LAST, such as i in 0..49");
  }
  range.remove_prefix(2);
  const std::size_t dots = range.find("..");
  const Expression first = written.scope.expression(trimmed(range.substr(0, dots)), node);
  return counted_loop(written, variable, first, written.scope.expression(range.substr(dots + 2), node));
}

Expression read_condition(const WrittenStep& written) {
  return written.scope.expression(written.value.scalar(), written.value);
}

Action read_while(const WrittenStep& written) {
  const Expression condition = read_condition(written);
  if (condition.op == Expression::Operator::constant && condition.value != 0) {
    written.scope.note_endless(written.value, "this `while` never ends");
  }
  return step::While{condition, read_body(written.keys, written.scope.inside_branch(written.value))};
}

Action read_if(const WrittenStep& written) {
  step::If branch{read_condition(written), {}};
  const Scope inner = written.scope.inside_branch(written.value);
  const bool has_else = written.keys.find("else") != nullptr;
  branch.branches.push_back(has_else ? read_body(written.keys, inner) : required_body(written, inner));
  branch.branches.push_back(read_body(written.keys, inner, "else"));
  return branch;
}

std::uint64_t read_weight(const Node* node) {
  constexpr std::int64_t parts = 1'000'000;
  constexpr std::int64_t most = 1'000'000;
  if (node == nullptr) return parts;
  if (const auto weight = parse_decimal(node->scalar(), parts, most * parts)) return *weight;
  return read_integer(*node, 0, most) * parts;
}

Action read_choose(const WrittenStep& written) {
  step::Choose choice;
  const Scope inner = written.scope.inside_branch(written.value);
  std::uint64_t total = 0;
  for (const Node& branch : written.value.items()) {
    branch.check_keys("a branch of `choose`", {"weight", "do"});
    choice.weights_so_far.push_back(total += read_weight(branch.find("weight")));
    choice.branches.push_back(read_body(branch, inner));
  }
  if (total == 0) written.value.fail("`choose` has nothing to choose; give it a branch with a `weight` above 0");
  return choice;
}

Action read_measure(const WrittenStep& written) {
  return step::Measure{written.scope.block(written.value),
                       required_body(written, written.scope.inside_block(written.value))};
}

struct Assignment {
  std::string_view name;
  Expression value;
};

// NAME = VALUE, or one of Java's short forms, such as NAME += VALUE and NAME++.
Assignment read_assignment(const WrittenStep& written) {
  const Node& node = written.value;
  const std::string_view text = trimmed(node.scalar());
  const std::string_view name = leading_word(text);
  const std::string_view rest = trimmed(text.substr(name.size()));
  const std::string_view symbol = rest.substr(0, rest.find('='));
  const bool counts = rest == "++" || rest == "--";
  if (!is_identifier(name) || rest.starts_with("==") ||
      (!counts &&
       (symbol == rest || !has_word({"", "+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>", ">>>"}, symbol)))) {
    node.fail(in_quotes(text) + " is not an assignment; write NAME = VALUE, such as items = items + 1");
  }
  const std::string_view value = counts ? "1" : trimmed(rest.substr(symbol.size() + 1));
  if (symbol.empty()) return {name, written.scope.expression(value, node)};
  const std::string in_full = fmt::format("{} {} ({})", name, counts ? rest.substr(1) : symbol, value);
  return {name, written.scope.expression(in_full, node)};
}

Action read_set(const WrittenStep& written) {
  const auto [name, value] = read_assignment(written);
  return step::Set{written.scope.variable(name, written.value), value};
}

Action read_let(const WrittenStep& written) {
  const auto [name, value] = read_assignment(written);
  return step::Let{written.scope.own_value(name, written.value), value};
}

Action read_assert(const WrittenStep& written) {
  const Words& locals = written.scope.locals();
  return step::Assert{
      read_condition(written), std::string(trimmed(written.value.text)), {locals.begin(), locals.end()}};
}

}  // namespace

StepForms control_step_forms() {
  return {
      {{"repeat", "do"}, read_repeat},
      {{"for", "do"}, read_for},
      {{"while", "do"}, read_while},
      {{"if", "do", "else"}, read_if},
      {{"choose"}, read_choose},
      {{"measure", "do"}, read_measure},
      {{"set"}, read_set},
      {{"let"}, read_let},
      {{"assert"}, read_assert},
  };
}

}  // namespace locksim::loading

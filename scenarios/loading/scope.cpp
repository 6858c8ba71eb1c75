#include "scenarios/loading/scope.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "scenarios/loading/expression_parser.hpp"
#include "scenarios/loading/text.hpp"
#include "scenarios/loading/values.hpp"

namespace locksim::loading {
namespace {

[[noreturn]] void refuse_index(const Node& node, std::string_view name) {
  node.fail(
      fmt::format("{} has no `count`, so it takes no index; remove the brackets or give it one", in_quotes(name)));
}

// The S of an index that is just zipf(S).
std::optional<std::string_view> zipf_over_all(std::string_view index) {
  const std::string_view word = leading_word(index);
  const std::string_view rest = trimmed(index.substr(word.size()));
  if (!same_word(word, "zipf") || !rest.starts_with('(') || rest.find_first_of(",)") != rest.size() - 1 ||
      !rest.ends_with(')')) {
    return std::nullopt;
  }
  return rest.substr(1, rest.size() - 2);
}

}  // namespace

Subscripted::Subscripted(const Node& node) : name(trimmed(node.scalar())) {
  const std::size_t open = name.find('[');
  if (open == std::string_view::npos) return;
  if (!name.ends_with(']')) node.fail(in_quotes(name) + " should end with \"]\", as in users[0]");
  index = trimmed(name.substr(open + 1, name.size() - open - 2));
  name = trimmed(name.substr(0, open));
}

Scope::Scope(Scenario& scenario, Names& names, DistributionReader& distributions, std::uint32_t group)
    : scenario_(&scenario), names_(&names), distributions_(&distributions), group_(group) {
  // Which copies start is not known yet, so `id` is left for the run to check.
  if (scenario.threads[group].count > 0) ranges_.push_back({0, 0});
}

Expression Scope::expression(std::string_view text, const Node& node) const {
  const ThreadVocabulary vocabulary = names_->vocabulary(group_);
  return parse_expression(text, node.place, locals_, &vocabulary);
}

std::uint32_t Scope::variable(std::string_view name, const Node& node) const {
  const auto& [variables, own_values] = names_->vocabulary(group_);
  if (const auto found = variables.find(name); found != variables.end()) return found->second;
  if (own_values.contains(name)) node.fail(in_quotes(name) + " is the thread's own value; change it with `let`");
  Words known;
  for (const auto& [variable, number] : variables) known.emplace_back(variable);
  node.fail(
      fmt::format("undefined variable {}: `variables` does not declare it{}", in_quotes(name), suggest(name, known)));
}

std::uint32_t Scope::own_value(std::string_view name, const Node& node) const {
  check_expression_name(name, node.place);
  if (names_->vocabulary(group_).variables.contains(name)) {
    node.fail(in_quotes(name) + " is a shared variable; change it with `set`, or use another name");
  }
  if (std::ranges::count(locals_, name) != 0) node.fail(in_quotes(name) + " is a loop's variable; use another name");
  return names_->own_value(name, node, group_);
}

Expression Scope::index(std::string_view text, const Node& node, std::uint32_t count) const {
  Expression parsed = expression(text, node);
  const bool constant = parsed.op == Expression::Operator::constant;
  if (ranges_.empty() || (!constant && parsed.op != Expression::Operator::local)) return parsed;
  const Range range = constant ? Range{parsed.value, parsed.value} : ranges_[parsed.value];
  if (range.first < 0 || range.last >= count) {
    node.fail(fmt::format("index {} is out of range in {}: the count is {}, and indexes run from 0 to one less",
                          range.first < 0 ? range.first : range.last, in_quotes(node.text), count));
  }
  return parsed;
}

ObjectReference Scope::object(const Node& node) const {
  const Subscripted written(node);
  const std::uint32_t name = names_->use_object(written.name, node, group_);
  const bool indexed = scenario_->objects[name].indexed;
  if (!written.index) {
    if (indexed)
      node.fail(fmt::format("\"{0}\" has a `count`, so it needs an index, as in {0}[0] or {0}[random]", written.name));
    return {name};
  }
  if (!indexed) refuse_index(node, written.name);
  if (same_word(*written.index, "random")) return {.name = name, .at_random = true};
  if (const auto exponent = zipf_over_all(*written.index)) {
    return {.name = name, .index = {Expression::Operator::zipf, parse_zipf_exponent(*exponent, node.place)}};
  }
  return {.name = name, .index = index(*written.index, node, names_->largest_count(name))};
}

ThreadReference Scope::threads(const Node& node) const {
  const Subscripted written(node);
  const std::uint32_t group = names_->group_named(written.name, node);
  if (!written.index) return {group};
  if (!scenario_->threads[group].indexed) refuse_index(node, written.name);
  return {group, index(*written.index, node, scenario_->threads[group].count)};
}

void Scope::note_endless(const Node& node, std::string_view what) const {
  scenario_->is_endless = true;
  if (!scenario_->duration && !scenario_->schedule)
    node.fail(fmt::format("{}; give the scenario a `duration`, such as 1s", what));
}

bool Scope::holds(std::uint32_t name) const { return std::ranges::find(held_, name) != held_.end(); }

Scope Scope::inside_block(const Node& node) const {
  Scope inner = *this;
  if (++inner.depth_ > max_step_nesting)
    node.fail(fmt::format("steps are nested past the limit of {} levels", max_step_nesting));
  return inner;
}

Scope Scope::inside_branch(const Node& node) const {
  Scope inner = inside_block(node);
  inner.ranges_.clear();
  return inner;
}

Scope Scope::inside_sync(const Node& node, std::uint32_t name) const {
  Scope inner = inside_block(node);
  inner.held_.push_back(name);
  return inner;
}

Scope Scope::inside_loop(const Node& node, std::string_view variable, const Expression& first,
                         const Expression& last) const {
  if (!variable.empty()) check_expression_name(variable, node.place);
  const auto& [variables, own_values] = names_->vocabulary(group_);
  const bool taken =
      std::ranges::count(locals_, variable) != 0 || variables.contains(variable) || own_values.contains(variable);
  if (!variable.empty() && taken)
    node.fail(in_quotes(variable) + " already has a meaning here; give the loop variable another name");
  Scope inner = inside_block(node);
  inner.locals_.push_back(variable);
  const bool constant = first.op == Expression::Operator::constant && last.op == Expression::Operator::constant;
  if (!ranges_.empty() && constant && first.value <= last.value) {
    inner.ranges_.push_back({first.value, last.value});
  } else {
    inner.ranges_.clear();
  }
  return inner;
}

}  // namespace locksim::loading

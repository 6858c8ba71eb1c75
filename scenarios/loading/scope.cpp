#include "scenarios/loading/scope.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "scenarios/loading/expression_parser.hpp"
#include "scenarios/loading/text.hpp"

namespace locksim::loading {
namespace {

[[noreturn]] void refuse_index(const Node& node, std::string_view name) {
  node.fail(
      fmt::format("{} has no `count`, so it takes no index; remove the brackets or give it one", in_quotes(name)));
}

}  // namespace

Subscripted::Subscripted(const Node& node) : name(trimmed(node.scalar())) {
  const std::size_t open = name.find('[');
  if (open == std::string_view::npos) return;
  if (!name.ends_with(']')) node.fail(in_quotes(name) + " should end with \"]\", as in users[0]");
  index = trimmed(name.substr(open + 1, name.size() - open - 2));
  name = trimmed(name.substr(0, open));
}

Scope::Scope(Scenario& scenario, Names& names, std::uint32_t group)
    : scenario_(&scenario), names_(&names), group_(group) {
  // Which copies start is not known yet, so `id` is left for the run to check.
  if (scenario.threads[group].count > 0) ranges_.push_back({0, 0});
}

Expression Scope::expression(std::string_view text, const Node& node) const {
  return parse_expression(text, node.place, locals_);
}

Expression Scope::index(std::string_view text, const Node& node, std::uint32_t count) const {
  Expression parsed = expression(text, node);
  if (ranges_.empty() || !parsed.operands.empty()) return parsed;
  const bool constant = parsed.op == Expression::Operator::constant;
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
  if (same_word(leading_word(*written.index), "zipf")) refuse_planned(node, "zipf");
  return {.name = name, .index = index(*written.index, node, names_->largest_count(name))};
}

ThreadReference Scope::threads(const Node& node) const {
  const Subscripted written(node);
  const std::uint32_t group = names_->group_named(written.name, node);
  if (!written.index) return {group};
  if (!scenario_->threads[group].indexed) refuse_index(node, written.name);
  return {group, index(*written.index, node, scenario_->threads[group].count)};
}

bool Scope::holds(std::uint32_t name) const { return std::ranges::find(held_, name) != held_.end(); }

Scope Scope::inside_block(const Node& node) const {
  Scope inner = *this;
  if (++inner.depth_ > max_step_nesting)
    node.fail(fmt::format("steps are nested past the limit of {} levels", max_step_nesting));
  return inner;
}

Scope Scope::inside_sync(const Node& node, std::uint32_t name) const {
  Scope inner = inside_block(node);
  inner.held_.push_back(name);
  return inner;
}

Scope Scope::inside_loop(const Node& node, std::string_view variable, const Expression& first,
                         const Expression& last) const {
  const bool taken =
      std::ranges::find(locals_, variable) != locals_.end() || has_word({"random", "true", "false"}, variable);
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

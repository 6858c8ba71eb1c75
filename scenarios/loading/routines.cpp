#include "scenarios/loading/routines.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "scenarios/loading/params.hpp"
#include "scenarios/loading/text.hpp"
#include "scenarios/loading/yaml_reader.hpp"

namespace locksim::loading {
namespace {

class Routines {
 public:
  Routines(const Node* section, const Params& params, ExpansionBudget& budget) : params_(params), budget_(budget) {
    if (section == nullptr) return;
    for (const Node& routine : section->entries()) {
      if (routine.kind != Node::Kind::list) routine.check_keys("a routine", {"params", "do"});
      routines_.emplace(routine.key, &routine);
    }
  }

  // The node's params have been replaced.
  void inline_calls(Node& node, std::size_t depth = 0) {
    if (depth > 2 * max_yaml_nesting) node.fail("with the routines that it calls, this is nested too deeply");
    for (Node& child : std::exchange(node.children, {})) {
      if (node.kind == Node::Kind::list && child.find("call") != nullptr) {
        std::ranges::move(steps_of(child, depth).children, std::back_inserter(node.children));
      } else {
        inline_calls(node.children.emplace_back(std::move(child)), depth + 1);
      }
    }
  }

 private:
  Node steps_of(const Node& step, std::size_t depth) {
    step.check_keys("a `call` step", {"call", "with"});
    const Node& routine = named(*step.find("call"));
    const Node* body = routine.kind == Node::Kind::list ? &routine : routine.find("do");
    if (body == nullptr) routine.fail("the routine " + in_quotes(routine.key) + " has no steps; list them under `do`");
    body->items();
    spend_on_copy(routine, step.place);
    Node steps = *body;
    arguments(routine, step).substitute(steps);
    calling_.push_back(&routine);
    inline_calls(steps, depth + 1);
    calling_.pop_back();
    return steps;
  }

  const Node& named(const Node& name) const {
    const auto found = routines_.find(name.scalar());
    if (found == routines_.end()) {
      Words names;
      for (const auto& [known, routine] : routines_) names.push_back(known);
      name.fail(fmt::format("undefined routine {}{}", in_quotes(name.text),
                            names.empty() ? "; write its steps under `routines`" : suggest(name.text, names)));
    }
    if (std::ranges::count(calling_, found->second) != 0) {
      name.fail(fmt::format("{} ends up calling itself, and routines are inlined; use a loop", in_quotes(name.text)));
    }
    return *found->second;
  }

  Params arguments(const Node& routine, const Node& step) const {
    static const Node nothing;
    const Node& declared = routine.find("params") == nullptr ? nothing : *routine.find("params");
    const Node& given = step.find("with") == nullptr ? nothing : *step.find("with");
    std::map<std::string_view, const Node*> values;
    for (const Node& param : declared.entries()) values[param.key] = &param;
    for (const Node& argument : given.entries()) {
      if (!values.contains(argument.key)) {
        argument.fail(fmt::format("{} has no {} under its `params`{}", in_quotes(routine.key), in_quotes(argument.key),
                                  suggest(argument.key, declared.keys())));
      }
      values[argument.key] = &argument;
    }
    Params arguments(budget_, &params_);
    for (const Node& param : declared.children) {
      const Node& value = *values[param.key];
      if (value.kind == Node::Kind::null) {
        step.fail(fmt::format("{} needs a value for {}; give one under `with`", in_quotes(routine.key),
                              in_quotes(param.key)));
      }
      arguments.define(value);
    }
    return arguments;
  }

  void spend_on_copy(const Node& node, const Place& call) {
    budget_.spend(ExpansionBudget::bytes_per_value + node.key.size() + node.text.size(), call);
    for (const Node& child : node.children) spend_on_copy(child, call);
  }

  const Params& params_;
  ExpansionBudget& budget_;
  std::map<std::string_view, const Node*> routines_;
  std::vector<const Node*> calling_;
};

}  // namespace

void expand_params_and_routines(Node& root) {
  ExpansionBudget budget;
  Params params(budget);
  const Node* section = root.find("params");
  if (section != nullptr) {
    for (const Node& param : section->entries()) params.define(param);
  }
  const Node* definitions = root.find("routines");
  Routines routines(definitions, params, budget);
  for (Node& other : root.children) {
    if (&other == section || &other == definitions) continue;
    params.substitute(other);
    if (same_word(other.key, "threads")) routines.inline_calls(other);
  }
}

}  // namespace locksim::loading

#pragma once

#include <map>
#include <string>

#include "scenarios/loading/node.hpp"

namespace locksim::loading {

// The params of a scenario, or the arguments of one call of a routine.
class Params {
 public:
  explicit Params(ExpansionBudget& budget, const Params* outer = nullptr) : budget_(budget), outer_(outer) {}

  // A param may use those before it.
  void define(Node param);
  // Replaces each $name and ${name} in the node's values.
  void substitute(Node& node) const;

 private:
  struct Value {
    std::string text;
    std::string operand;
    std::string note;
  };

  const Value* find(std::string_view name) const;
  std::string expanded(Node& node) const;
  void refuse_if_slip(const Node& node, std::size_t dollar, std::string_view name) const;

  std::map<std::string, Value, std::less<>> values_;
  ExpansionBudget& budget_;
  const Params* outer_;  // the scenario's, around a routine's
};

}  // namespace locksim::loading

// The scenario's objects, classes, threads and values: what declares them, and what steps have done with them so far.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scenarios/loading/expression_parser.hpp"
#include "scenarios/loading/node.hpp"
#include "scenarios/scenario.hpp"

namespace locksim::loading {

class Names {
 public:
  explicit Names(Scenario& scenario) : scenario_(scenario) {}

  // All of `objects`; an entry of `threads`, without its steps; a `new` step, before any step is read.
  void declare_objects(const Node& section);
  void declare_group(const Node& entry);
  void declare_new(const Node& step);

  void declare_variable(const Node& entry);
  // These two give the name's number, which its first mention makes.
  std::uint32_t own_value(std::string_view name, const Node& step, std::uint32_t group);
  std::uint32_t block(const Node& name);
  ThreadVocabulary vocabulary(std::uint32_t group) const { return {variables_, own_values_[group]}; }

  // A step of `group` makes or uses the name.
  step::New make_object(const Node& step, std::uint32_t group);
  std::uint32_t use_object(std::string_view name, const Node& user, std::uint32_t group);

  std::uint32_t group_named(std::string_view name, const Node& user) const;
  // The most objects that the name ever stands for.
  std::uint32_t largest_count(std::uint32_t name) const { return usage_[name].largest_count; }

  // Once all steps are read: decides which names are local, and checks what depends on that.
  void finish();

 private:
  struct Usage {
    const Node* declaration;
    std::uint32_t first_count;
    std::uint32_t largest_count;
    std::optional<std::uint32_t> group{};  // the first to mention it
    bool shared = false;
    bool made = false;
    const Node* use_before_new = nullptr;
  };

  void add_object(const Node& name_node, const std::string& name, const Node& keys);
  void link_condition(const Node& entry, std::uint32_t name);
  std::uint32_t object_named(std::string_view name, const Node& user) const;
  step::New read_allocation(const Node& step);
  std::uint32_t read_class(const Node& keys, ClassDeclaration declared);
  Usage& mention(std::uint32_t name, std::uint32_t group);

  Scenario& scenario_;
  std::vector<Usage> usage_;  // as Scenario::objects
  Numbering objects_;
  Numbering groups_;
  Numbering variables_;
  Numbering blocks_;
  std::vector<Numbering> own_values_;  // by group
  std::map<std::pair<std::string, std::optional<std::uint32_t>>, std::uint32_t> classes_;
};

}  // namespace locksim::loading

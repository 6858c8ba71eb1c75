#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "scenarios/loading/distributions.hpp"
#include "scenarios/loading/names.hpp"
#include "scenarios/loading/node.hpp"

namespace locksim::loading {

// `users[i]`, taken apart.
struct Subscripted {
  std::string_view name;
  std::optional<std::string_view> index;

  explicit Subscripted(const Node& node);
};

// Where a step stands in its thread: what it can refer to, and what is certain there. A block gets its own copy.
class Scope {
 public:
  Scope(Scenario& scenario, Names& names, DistributionReader& distributions, std::uint32_t group);

  Scenario& scenario() const { return *scenario_; }
  step::New allocation(const Node& step) const { return names_->make_object(step, group_); }
  Expression expression(std::string_view text, const Node& node) const;
  TimeDistribution time(const Node& node) const { return distributions_->read(node); }
  std::uint32_t variable(std::string_view name, const Node& node) const;
  std::uint32_t own_value(std::string_view name, const Node& node) const;
  std::uint32_t block(const Node& name) const { return names_->block(name); }
  const Words& locals() const { return locals_; }
  ObjectReference object(const Node& node) const;
  ThreadReference threads(const Node& node) const;
  // Fails unless something will end the run: a duration, or the step limit of `explore`.
  void note_endless(const Node& node, std::string_view what) const;
  bool holds(std::uint32_t name) const;

  Scope inside_block(const Node& node) const;
  // Of steps that may not run at all.
  Scope inside_branch(const Node& node) const;
  Scope inside_sync(const Node& node, std::uint32_t name) const;
  // `variable` must outlive the scope.
  Scope inside_loop(const Node& node, std::string_view variable, const Expression& first, const Expression& last) const;

 private:
  struct Range {
    std::int64_t first;
    std::int64_t last;
  };

  Expression index(std::string_view text, const Node& node, std::uint32_t count) const;

  Scenario* scenario_;
  Names* names_;
  DistributionReader* distributions_;
  std::uint32_t group_;
  std::uint32_t depth_ = 0;
  Words locals_{"id"};
  // The values that each local takes, as long as all are known and the code is sure to run; else empty.
  std::vector<Range> ranges_;
  std::vector<std::uint32_t> held_;
};

}  // namespace locksim::loading

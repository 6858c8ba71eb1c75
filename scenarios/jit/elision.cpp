// Removes the locks that no other thread can see, and those that the thread holds already.
#include <algorithm>

#include <fmt/core.h>

#include "scenarios/jit/passes.hpp"
#include "scenarios/step_tree.hpp"

namespace locksim::jit {
namespace {

class Elision {
 public:
  explicit Elision(Compilation& compilation) : compilation_(&compilation), rules_(&compilation.rules) {}

  void visit(const Steps& steps, bool in_loop) {
    for (const Step& step : steps) {
      const auto* sync = as<step::Sync>(step);
      if (sync != nullptr && compilation_->scenario.objects[sync->object.name].kind == LockKind::java_object) {
        visit_sync(step, *sync, in_loop);
        continue;
      }
      const auto* allocation = as<step::New>(step);
      if (allocation != nullptr && in_loop && fits_in_registers(*allocation)) plan().removed_allocations.insert(&step);
      for (const Steps& body : bodies_of(step)) visit(body, in_loop || is_loop(step));
      if (is_loop(step) && is_emptied(body_of(step))) plan().loops[&step].emptied = true;
    }
  }

 private:
  using Outcome = LockDecision::Outcome;

  struct HeldReference {
    const ObjectReference* object;
    Line line;
  };

  Plan& plan() const { return compilation_->plan; }

  void visit_sync(const Step& step, const step::Sync& sync, bool in_loop) {
    auto [outcome, reason] = decide(sync.object, in_loop);
    plan().syncs[&step] = {.decision = plan().decisions.size(), .removed = outcome != Outcome::kept};
    plan().decisions.push_back({step.line, sync.object.name, outcome, std::move(reason)});

    const bool provable = keeps_its_object(sync, compilation_->objects[sync.object.name]);
    if (provable) held_.push_back({&sync.object, step.line});
    visit(sync.body, in_loop);
    if (provable) held_.pop_back();
  }

  std::pair<Outcome, std::string> decide(const ObjectReference& object, bool in_loop) const {
    if (!in_loop) return {Outcome::kept, "it is in no loop, so it never gets hot"};
    if (!rules_->c2) return {Outcome::kept, "the flags turn C2 off"};
    if (!rules_->eliminate_locks) return {Outcome::kept, "-XX:-EliminateLocks"};
    if (is_unseen(object.name)) return {Outcome::elided, "the object never escapes its thread"};

    const std::string& escape = compilation_->objects[object.name].escape;
    const auto outer =
        std::ranges::find_if(held_, [&](const HeldReference& held) { return same_reference(*held.object, object); });
    if (outer == held_.end()) return {Outcome::kept, escape.empty() ? "-XX:-DoEscapeAnalysis" : escape};
    if (!rules_->eliminate_nested_locks) return {Outcome::kept, "-XX:-EliminateNestedLocks"};
    return {Outcome::nested, fmt::format("line {} holds the same object", outer->line)};
  }

  bool is_unseen(std::uint32_t name) const {
    return rules_->c2 && rules_->escape_analysis && rules_->eliminate_locks &&
           compilation_->objects[name].escape.empty();
  }

  // Scalar replacement.
  bool fits_in_registers(const step::New& allocation) const {
    constexpr std::uint32_t longest_array = 64;  // EliminateAllocationArraySizeLimit
    const Scenario& scenario = compilation_->scenario;
    return is_unseen(allocation.name) && !scenario.objects[allocation.name].indexed &&
           scenario.classes[allocation.class_index].array_length.value_or(0) <= longest_array;
  }

  bool is_emptied(const Steps& body) const {
    const auto is_left = [this](const Step& step) {
      const auto sync = plan().syncs.find(&step);
      return sync == plan().syncs.end() ? !plan().removed_allocations.contains(&step) : !sync->second.removed;
    };
    return !body.empty() && find_step(body, is_left) == nullptr;
  }

  Compilation* compilation_;
  const JitRules* rules_;
  std::vector<HeldReference> held_;  // by the blocks around this step
};

}  // namespace

void elide_locks(Compilation& compilation, const Steps& thread) { Elision(compilation).visit(thread, false); }

}  // namespace locksim::jit

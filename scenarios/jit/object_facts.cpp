#include "scenarios/jit/object_facts.hpp"

#include <fmt/core.h>

#include "scenarios/step_tree.hpp"

namespace locksim::jit {
namespace {

class ObjectAnalysis {
 public:
  explicit ObjectAnalysis(const Scenario& scenario) {
    for (const ObjectName& object : scenario.objects) {
      const bool declared = object.initial_count != 0;
      std::string escape;
      if (!object.local) escape = declared ? "it is shared, under `objects`" : "it escapes to another thread";
      facts_.push_back({escape, object.local});
      assigned_.push_back(declared);
    }
    for (const ThreadGroup& group : scenario.threads) visit(group.body, group.count > 1);
  }

  std::vector<ObjectFacts> take_facts() { return std::move(facts_); }

 private:
  void visit(const Steps& steps, bool runs_again) {
    for (const Step& step : steps) {
      if (const auto* allocation = as<step::New>(step)) assign(allocation->name, runs_again);
      // These are native methods, which the analysis cannot see into.
      if (const auto* hash = as<step::Hash>(step)) let_escape(hash->object, "hash", step);
      if (const auto* wait = as<step::Wait>(step)) let_escape(wait->object, "wait", step);
      if (const auto* notify = as<step::Notify>(step))
        let_escape(notify->object, notify->all ? "notify_all" : "notify", step);
      if (const auto* print = as<step::Print>(step)) let_escape(print->object, "print", step);
      for (const Steps& body : bodies_of(step)) visit(body, runs_again || is_loop(step));
    }
  }

  // A field that is assigned once is as good as final.
  void assign(std::uint32_t name, bool runs_again) {
    if (!facts_[name].local && (runs_again || assigned_[name])) facts_[name].reassigned = true;
    assigned_[name] = true;
  }

  void let_escape(const ObjectReference& object, std::string_view through, const Step& step) {
    std::string& escape = facts_[object.name].escape;
    if (escape.empty()) escape = fmt::format("it escapes to `{}` on line {}", through, step.line);
  }

  std::vector<ObjectFacts> facts_;
  std::vector<bool> assigned_;
};

}  // namespace

std::vector<ObjectFacts> analyse_objects(const Scenario& scenario) { return ObjectAnalysis(scenario).take_facts(); }

bool keeps_its_object(const step::Sync& sync, const ObjectFacts& facts) {
  const bool reads_own_value = sync.object.index.count(Expression::Operator::own_value) != 0;
  const auto reassigns = [&](const Step& step) {
    if (is_one_of<step::Let>(step)) return reads_own_value;
    const auto* allocation = as<step::New>(step);
    return allocation != nullptr && allocation->name == sync.object.name;
  };
  return !sync.object.at_random && sync.object.index.is_repeatable() && !facts.reassigned &&
         find_step(sync.body, reassigns) == nullptr;
}

}  // namespace locksim::jit

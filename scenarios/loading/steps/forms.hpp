// A kind of step is a row in the forms of its topic, and the function that the row names.
#pragma once

#include <vector>

#include "scenarios/loading/steps.hpp"

namespace locksim::loading {

using Action = decltype(Step::action);

struct WrittenStep {
  const Node& keys;   // the whole map
  const Node& value;  // of the key that names the step
  const Scope& scope;

  // Fails unless the value names an object of one of these kinds, which the message calls `needed`.
  ObjectReference object(std::string_view needed, std::initializer_list<LockKind> kinds) const;
  std::optional<TimeDistribution> timeout() const;
};

struct StepForm {
  Words keys;  // the one that names the step, then those that may stand beside it
  Action (*read)(const WrittenStep&);
};
using StepForms = std::vector<StepForm>;

StepForms thread_step_forms();
StepForms object_step_forms();
StepForms lock_step_forms();
StepForms control_step_forms();
const StepForms& step_forms();  // of all topics

}  // namespace locksim::loading

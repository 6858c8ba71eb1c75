// What a thread does, as a checked tree. Names are numbers by now: indexes into the Scenario's lists.
#pragma once

#include <span>
#include <type_traits>
#include <variant>

#include "locks/mark_word.hpp"
#include "scenarios/steps/control_steps.hpp"
#include "scenarios/steps/lock_steps.hpp"
#include "scenarios/steps/object_steps.hpp"
#include "scenarios/steps/thread_steps.hpp"
#include "support/input_error.hpp"

namespace locksim {

struct Step {
  Line line = 0;
  std::variant<step::Work, step::Sleep, step::SleepUntil, step::Start, step::Join,                             //
               step::Yield, step::Park, step::Unpark, step::Interrupt,                                         //
               step::TryLock, step::Await, step::Signal, step::Acquire, step::Release, step::Put, step::Take,  //
               step::New, step::Sync, step::Wait, step::Notify, step::Hash, step::Gc, step::Print,             //
               step::CountedLoop, step::Forever, step::While, step::Serve, step::If, step::Choose,             //
               step::Measure, step::Set, step::Let, step::Assert>
      action;
};

template <typename Action>
concept Block = requires(Action action) { action.body; } || requires(Action action) { action.branches; };

// The lists of steps directly inside a step, which may be const or not.
template <typename AnyStep>
auto bodies_of(AnyStep& step) {
  using Bodies = std::span<std::conditional_t<std::is_const_v<AnyStep>, const Steps, Steps>>;
  return std::visit(
      [](auto& action) {
        if constexpr (requires { action.body; }) {
          return Bodies(&action.body, 1);
        } else if constexpr (requires { action.branches; }) {
          return Bodies(action.branches);
        } else {
          return Bodies();
        }
      },
      step.action);
}

template <typename... Actions>
bool is_one_of(const Step& step) {
  return (std::holds_alternative<Actions>(step.action) || ...);
}

inline bool is_loop(const Step& step) {
  return is_one_of<step::CountedLoop, step::Forever, step::While, step::Serve>(step);
}

}  // namespace locksim

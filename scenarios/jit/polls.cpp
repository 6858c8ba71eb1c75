// C2 expects a counted loop to end soon, and takes the safepoint poll off its back edge.
#include "scenarios/jit/passes.hpp"
#include "scenarios/step_tree.hpp"

namespace locksim::jit {
namespace {

bool runs_without_polls(const Compilation& compilation, const Step& step) {
  const std::int64_t iterations = compilation.rules.counted_loop_poll_iterations;
  if (as<step::CountedLoop>(step) == nullptr || iterations == 1) return false;
  // Strip mining, which polls once in so many iterations, is for innermost loops. The others keep their polls.
  const auto keeps_its_poll = [&](const Step& inner) {
    return is_loop(inner) && (iterations != 0 || !is_one_of<step::CountedLoop>(inner));
  };
  return first_call(compilation.plan, body_of(step)) == nullptr && find_step(body_of(step), keeps_its_poll) == nullptr;
}

void drop_polls_in(Compilation& compilation, const Steps& steps, bool dropped_around) {
  for (const Step& step : steps) {
    const bool drops = runs_without_polls(compilation, step);
    if (drops) {
      compilation.plan.loops[&step].drops_polls = true;
      compilation.plan.loops[&step].polls_at_end = !dropped_around;
    }
    for (const Steps& body : bodies_of(step)) drop_polls_in(compilation, body, dropped_around || drops);
  }
}

}  // namespace

void drop_polls(Compilation& compilation, const Steps& thread) { drop_polls_in(compilation, thread, false); }

}  // namespace locksim::jit

#include "sim/engine.hpp"

#include <bit>

namespace locksim {

Engine::Engine(FiberId fibers, EngineMode mode)
    : always_changing_(mode == EngineMode::plain ? 1 : 0),
      plain_(mode == EngineMode::plain),
      outgrows_caches_(fibers > 512),
      queue_(fibers),
      slots_(std::bit_ceil(fibers)),
      stacks_(fibers, [this] { run_resting_fibers(); }) {}

FiberId Engine::add(Fiber& fiber) {
  slots_[++added_].fiber = &fiber;
  return added_;
}

void Engine::hand_over_choice(std::function<FiberId()> choose_next) { choose_next_ = std::move(choose_next); }

FiberId Engine::ask_for_next() {
  current_ = choose_next_();
  now_ = std::max(now_, queue_.due(current_));
  return current_;
}

void Engine::run_until(Time time) {
  assert(current_ == host_fiber && time != never);
  sleep_until(time);
  if (failure_) std::rethrow_exception(failure_);
}

void Engine::run_resting_fibers() {
  for (;;) {
    Time due = never;
    try {
      due = slots_[current_].fiber->proceed();
    } catch (...) {
      failure_ = std::current_exception();
      schedule(host_fiber, now_);
    }
    Slot& next = slots_[advance(queue_.set(current_, due))];
    if (next.stack != nullptr) stacks_.free_and_jump(std::exchange(next.stack, nullptr));
  }
}

}  // namespace locksim

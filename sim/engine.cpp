#include "sim/engine.hpp"

#include <bit>

namespace locksim {

Engine::Engine(FiberId fibers, EngineMode mode)
    : turns_before_looking_ahead_(mode == EngineMode::plain ? never : 32),
      plain_(mode == EngineMode::plain),
      outgrows_caches_(fibers > 512),
      queue_(fibers),
      slots_(std::bit_ceil(fibers)),
      stacks_(fibers, [this] { run_resting_fibers(); }) {}

FiberId Engine::add(Fiber& fiber) {
  slots_[++added_].fiber = &fiber;
  return added_;
}

void Engine::hand_over_choice(std::function<FiberId()> choose_next) {
  choose_next_ = std::move(choose_next);
  turns_before_looking_ahead_ = never;
}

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
    const bool is_out_of_queue = run_ahead_until_ != 0;
    Slot& next = slots_[advance(is_out_of_queue ? queue_.bring_forward(current_, due) : queue_.set(current_, due))];
    if (next.stack != nullptr) {
      turns_at_rest_ = 0;
      stacks_.free_and_jump(std::exchange(next.stack, nullptr));
    } else if (++turns_at_rest_ > turns_before_looking_ahead_) {
      run_ahead_until_ = queue_.time_of(queue_.set(current_, never));
    }
  }
}

}  // namespace locksim

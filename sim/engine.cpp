#include "sim/engine.hpp"

namespace locksim {

Engine::Engine(FiberId fibers, EngineMode mode, std::function<void(FiberId)> main)
    : plain_(mode == EngineMode::plain),
      outgrows_caches_(fibers > 256),
      queue_(fibers),
      fibers_(fibers, [this] { run_fiber(); }),
      main_(std::move(main)) {}

void Engine::hand_over_choice(std::function<FiberId()> choose_next) {
  choose_next_ = std::move(choose_next);
  runs_ahead_ = false;
}

FiberId Engine::ask_for_next() {
  const FiberId next = choose_next_();
  now_ = std::max(now_, queue_.due(next));
  return next;
}

void Engine::run_until(Time time) {
  assert(current_ == host_fiber && time != never);
  sleep_until(time);
  if (failure_) std::rethrow_exception(failure_);
}

void Engine::run_fiber() {
  try {
    main_(current_);
  } catch (...) {
    failure_ = std::current_exception();
    schedule(host_fiber, now_);
  }
  for (;;) sleep_until(never);
}

}  // namespace locksim

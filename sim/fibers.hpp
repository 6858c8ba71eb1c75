#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include <boost/context/detail/fcontext.hpp>

#include "sim/due_queue.hpp"

#if defined(__SANITIZE_ADDRESS__)
#define LOCKSIM_ADDRESS_SANITIZER
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define LOCKSIM_ADDRESS_SANITIZER
#endif
#endif

namespace locksim {

// The caller's own stack counts as a fiber.
inline constexpr FiberId host_fiber = 0;

// Stacks, and the switch between them. Boost's `fiber` class would add frames to every switch, and unwind each stack
// at the end; these stacks own nothing and are simply dropped.
class Fibers {
 public:
  // `main` runs on each fiber when it is first switched to, and must not return.
  Fibers(FiberId count, std::function<void()> main);
  Fibers(const Fibers&) = delete;
  Fibers& operator=(const Fibers&) = delete;
  ~Fibers();

  [[gnu::always_inline]] void jump(FiberId from, FiberId to) {
    void* fake_stack = nullptr;
    announce_leaving(fake_stack, to);
    if (contexts_[to].registers == nullptr) [[unlikely]] {
      prepare(to);
    }
    jumping_from_ = from;
    arrive(boost::context::detail::jump_fcontext(contexts_[to].registers, this), fake_stack);
  }

  // The memory that a fiber uses at every turn, beside its stack.
  void set_working_set(FiberId fiber, const void* start) { contexts_[fiber].working_set = start; }

  [[gnu::always_inline]] void prefetch(FiberId fiber) const {
    const Context& context = contexts_[fiber];
    for (int line = 0; line < 3; ++line) __builtin_prefetch(static_cast<const char*>(context.registers) + 64 * line);
    for (int line = 0; line < 6; ++line) __builtin_prefetch(static_cast<const char*>(context.working_set) + 64 * line);
  }

 private:
  struct Context {
    boost::context::detail::fcontext_t registers = nullptr;
    const void* working_set = nullptr;
  };

  static void enter(boost::context::detail::transfer_t transfer);

  void arrive(boost::context::detail::transfer_t transfer, void* fake_stack) {
    contexts_[jumping_from_].registers = transfer.fctx;
    announce_arrival(fake_stack);
  }
  void prepare(FiberId fiber);
  std::span<std::byte> stack_of(FiberId fiber) const;

#ifdef LOCKSIM_ADDRESS_SANITIZER
  void announce_leaving(void*& fake_stack, FiberId to);
  void announce_arrival(void* fake_stack);
  std::span<const std::byte> host_stack_;
#else
  static void announce_leaving(void*& /*fake_stack*/, FiberId /*to*/) {}
  static void announce_arrival(void* /*fake_stack*/) {}
#endif

  std::vector<Context> contexts_;
  FiberId jumping_from_ = host_fiber;
  std::span<std::byte> stacks_;
  std::function<void()> main_;
};

}  // namespace locksim

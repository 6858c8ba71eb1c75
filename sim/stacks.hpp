#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include <boost/context/detail/fcontext.hpp>

#include "sim/stack_overflow.hpp"

#if defined(__SANITIZE_ADDRESS__)
#define LOCKSIM_ADDRESS_SANITIZER
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define LOCKSIM_ADDRESS_SANITIZER
#endif
#endif

namespace locksim {

// Stacks, and the switch between them. Boost's `fiber` class would add frames to every switch, and unwind each stack
// at the end; these stacks own nothing and are simply dropped.
class Stacks {
 public:
  // A stack that is not running, at the point where it goes on.
  using Context = boost::context::detail::fcontext_t;

  // `main` runs on each, and must not return.
  Stacks(std::size_t count, std::function<void()> main);
  Stacks(const Stacks&) = delete;
  Stacks& operator=(const Stacks&) = delete;
  ~Stacks();

  // The one that was freed last, which is the likeliest to be in the host's cache.
  Context take_free() {
    if (free_count_ == 0) [[unlikely]] {
      return prepare_another();
    }
    return free_[--free_count_];
  }

  // Leaves the running stack in `kept`.
  [[gnu::always_inline]] void jump(Context to, Context& kept) {
    void* fake_stack = nullptr;
    announce_leaving(fake_stack, to);
    kept_ = &kept;
    arrive(boost::context::detail::jump_fcontext(to, this), fake_stack);
  }
  // Leaves it for `take_free`.
  [[gnu::always_inline]] void free_and_jump(Context to) { jump(to, free_[free_count_++]); }

 private:
  static void enter(boost::context::detail::transfer_t transfer);

  void arrive(boost::context::detail::transfer_t transfer, void* fake_stack) {
    *kept_ = transfer.fctx;
    announce_arrival(fake_stack);
  }
  [[gnu::cold]] Context prepare_another();

#ifdef LOCKSIM_ADDRESS_SANITIZER
  void announce_leaving(void*& fake_stack, Context to);
  void announce_arrival(void* fake_stack);
  std::span<const std::byte> host_memory_;
#else
  static void announce_leaving(void*& /*fake_stack*/, Context /*to*/) {}
  static void announce_arrival(void* /*fake_stack*/) {}
#endif

  Context* kept_ = nullptr;
  std::size_t free_count_ = 0;
  std::vector<Context> free_;  // with room for all that have been prepared
  std::unique_ptr<StackMemory> memory_;
  StackOverflowWatch overflow_watch_;
  std::function<void()> main_;
};

}  // namespace locksim

#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include <boost/context/detail/fcontext.hpp>

#if defined(__SANITIZE_ADDRESS__)
#define LOCKSIM_ADDRESS_SANITIZER
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define LOCKSIM_ADDRESS_SANITIZER
#endif
#endif

namespace locksim {

using StackId = std::uint32_t;

// Stacks, and the switch between them. Boost's `fiber` class would add frames to every switch, and unwind each stack
// at the end; these stacks own nothing and are simply dropped.
class Stacks {
 public:
  // The caller's own stack is one of the `count`. `main` runs on each of the others, and must not return.
  Stacks(StackId count, std::function<void()> main);
  Stacks(const Stacks&) = delete;
  Stacks& operator=(const Stacks&) = delete;
  ~Stacks();

  StackId running() const { return running_; }

  // The one that was freed last, which is the likeliest to be in the host's cache.
  StackId take_free() {
    if (first_free_ == host_stack) [[unlikely]] {
      return prepare_another();
    }
    return std::exchange(first_free_, contexts_[first_free_].next_free);
  }
  void free_running() { contexts_[running_].next_free = std::exchange(first_free_, running_); }

  [[gnu::always_inline]] void jump(StackId to) {
    void* fake_stack = nullptr;
    announce_leaving(fake_stack, to);
    left_ = std::exchange(running_, to);
    arrive(boost::context::detail::jump_fcontext(contexts_[to].registers, this), fake_stack);
  }

 private:
  static constexpr StackId host_stack = 0;

  struct Context {
    boost::context::detail::fcontext_t registers = nullptr;
    StackId next_free = host_stack;
  };

  static void enter(boost::context::detail::transfer_t transfer);

  void arrive(boost::context::detail::transfer_t transfer, void* fake_stack) {
    contexts_[left_].registers = transfer.fctx;
    announce_arrival(fake_stack);
  }
  [[gnu::cold]] StackId prepare_another();
  std::span<std::byte> memory_of(StackId stack) const;

#ifdef LOCKSIM_ADDRESS_SANITIZER
  void announce_leaving(void*& fake_stack, StackId to);
  void announce_arrival(void* fake_stack);
  std::span<const std::byte> host_memory_;
#else
  static void announce_leaving(void*& /*fake_stack*/, StackId /*to*/) {}
  static void announce_arrival(void* /*fake_stack*/) {}
#endif

  std::vector<Context> contexts_{1};
  StackId running_ = host_stack;
  StackId left_ = host_stack;
  StackId first_free_ = host_stack;
  std::span<std::byte> memory_;
  std::function<void()> main_;
};

}  // namespace locksim

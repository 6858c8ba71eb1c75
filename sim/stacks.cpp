#include "sim/stacks.hpp"

#include <utility>

#ifdef LOCKSIM_ADDRESS_SANITIZER
#include <sanitizer/asan_interface.h>
#endif

namespace locksim {
namespace {

// Only the pages that a fiber touches take memory, which is usually one.
#ifdef LOCKSIM_ADDRESS_SANITIZER
constexpr std::size_t stack_bytes = std::size_t{256} << 10;
#else
constexpr std::size_t stack_bytes = std::size_t{64} << 10;
#endif

// `explore` makes millions of small runs, and mapping and touching their stacks would take most of its time.
constexpr std::size_t most_spare_stacks = 256;
thread_local std::unique_ptr<StackMemory> spare_stacks;

std::unique_ptr<StackMemory> memory_for_stacks(std::size_t count) {
  if (spare_stacks != nullptr && spare_stacks->count() == count) return std::move(spare_stacks);
  return std::make_unique<StackMemory>(count, stack_bytes);
}

}  // namespace

Stacks::Stacks(std::size_t count, std::function<void()> main)
    : memory_(memory_for_stacks(count)), overflow_watch_(*memory_), main_(std::move(main)) {}

Stacks::~Stacks() {
#ifdef LOCKSIM_ADDRESS_SANITIZER
  // Frames that never returned have left their red zones behind.
  for (std::size_t number = 0; number < free_.size(); ++number)
    __asan_unpoison_memory_region(memory_->stack(number).data(), stack_bytes);
#endif
  if (memory_->count() <= most_spare_stacks) spare_stacks = std::move(memory_);
}

Stacks::Context Stacks::prepare_another() {
  const std::size_t number = free_.size();
  free_.emplace_back();
  // Staggered tops, so that they do not all compete for the same sets of the host's cache.
  const std::span<std::byte> stack = memory_->stack(number).first(stack_bytes - number % 32 * 64);
  return boost::context::detail::make_fcontext(stack.data() + stack.size(), stack.size(), enter);
}

void Stacks::enter(boost::context::detail::transfer_t transfer) {
  Stacks& stacks = *static_cast<Stacks*>(transfer.data);
  stacks.arrive(transfer, nullptr);
  stacks.main_();
}

#ifdef LOCKSIM_ADDRESS_SANITIZER
void Stacks::announce_leaving(void*& fake_stack, Context to) {
  const std::size_t number = memory_->number_at(to);
  const std::span<const std::byte> memory = number < free_.size() ? memory_->stack(number) : host_memory_;
  __sanitizer_start_switch_fiber(&fake_stack, memory.data(), memory.size());
}

void Stacks::announce_arrival(void* fake_stack) {
  const void* bottom = nullptr;
  std::size_t size = 0;
  __sanitizer_finish_switch_fiber(fake_stack, &bottom, &size);
  if (host_memory_.empty()) host_memory_ = {static_cast<const std::byte*>(bottom), size};
}
#endif

}  // namespace locksim

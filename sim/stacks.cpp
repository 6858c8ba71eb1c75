#include "sim/stacks.hpp"

#include <bit>
#include <cerrno>
#include <cstdint>
#include <system_error>
#include <utility>

#include <sys/mman.h>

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

// One mapping for all: the kernel allows a process only some 65,000.
std::span<std::byte> map_stacks(std::size_t bytes) {
  void* const start = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (start == MAP_FAILED) throw std::system_error(errno, std::generic_category(), "no room for the threads' stacks");
#ifdef MADV_NOHUGEPAGE
  madvise(start, bytes, MADV_NOHUGEPAGE);
#endif
  return {static_cast<std::byte*>(start), bytes};
}

// `explore` makes millions of small runs, and mapping and touching their stacks would take most of its time.
class SpareStacks {
 public:
  SpareStacks() = default;
  SpareStacks(const SpareStacks&) = delete;
  SpareStacks& operator=(const SpareStacks&) = delete;
  ~SpareStacks() { unmap(spare_); }

  std::span<std::byte> take(std::size_t bytes) {
    return spare_.size() == bytes ? std::exchange(spare_, {}) : map_stacks(bytes);
  }
  void give_back(std::span<std::byte> stacks) {
    unmap(stacks.size() <= 256 * stack_bytes ? std::exchange(spare_, stacks) : stacks);
  }

 private:
  static void unmap(std::span<std::byte> stacks) {
    if (!stacks.empty()) munmap(stacks.data(), stacks.size());
  }

  std::span<std::byte> spare_;
};

thread_local SpareStacks spare_stacks;

}  // namespace

Stacks::Stacks(std::size_t count, std::function<void()> main)
    : memory_(spare_stacks.take(count * stack_bytes)), main_(std::move(main)) {}

Stacks::~Stacks() {
#ifdef LOCKSIM_ADDRESS_SANITIZER
  // Frames that never returned have left their red zones behind.
  __asan_unpoison_memory_region(memory_.data(), free_.size() * stack_bytes);
#endif
  spare_stacks.give_back(memory_);
}

Stacks::Context Stacks::prepare_another() {
  const std::size_t number = free_.size();
  free_.emplace_back();
  // Staggered tops, so that they do not all compete for the same sets of the host's cache.
  const std::span<std::byte> stack = memory_.subspan(number * stack_bytes, stack_bytes - number % 32 * 64);
  return boost::context::detail::make_fcontext(stack.data() + stack.size(), stack.size(), enter);
}

void Stacks::enter(boost::context::detail::transfer_t transfer) {
  Stacks& stacks = *static_cast<Stacks*>(transfer.data);
  stacks.arrive(transfer, nullptr);
  stacks.main_();
}

#ifdef LOCKSIM_ADDRESS_SANITIZER
void Stacks::announce_leaving(void*& fake_stack, Context to) {
  const std::size_t number =
      (std::bit_cast<std::uintptr_t>(to) - std::bit_cast<std::uintptr_t>(memory_.data())) / stack_bytes;
  const std::span<const std::byte> memory =
      number < free_.size() ? memory_.subspan(number * stack_bytes, stack_bytes) : host_memory_;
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

#include "sim/stacks.hpp"

#include <cerrno>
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

Stacks::Stacks(StackId count, std::function<void()> main)
    : memory_(spare_stacks.take(count * stack_bytes)), main_(std::move(main)) {}

Stacks::~Stacks() {
#ifdef LOCKSIM_ADDRESS_SANITIZER
  // Frames that never returned have left their red zones behind.
  __asan_unpoison_memory_region(memory_.data(), contexts_.size() * stack_bytes);
#endif
  spare_stacks.give_back(memory_);
}

std::span<std::byte> Stacks::memory_of(StackId stack) const {
  return memory_.subspan(stack * stack_bytes, stack_bytes);
}

StackId Stacks::prepare_another() {
  const auto stack = static_cast<StackId>(contexts_.size());
  // Staggered tops, so that they do not all compete for the same sets of the host's cache.
  const std::span<std::byte> memory = memory_of(stack).first(stack_bytes - std::size_t{stack} % 32 * 64);
  contexts_.push_back({boost::context::detail::make_fcontext(memory.data() + memory.size(), memory.size(), enter)});
  return stack;
}

void Stacks::enter(boost::context::detail::transfer_t transfer) {
  Stacks& stacks = *static_cast<Stacks*>(transfer.data);
  stacks.arrive(transfer, nullptr);
  stacks.main_();
}

#ifdef LOCKSIM_ADDRESS_SANITIZER
void Stacks::announce_leaving(void*& fake_stack, StackId to) {
  const std::span<const std::byte> memory = to == host_stack ? host_memory_ : memory_of(to);
  __sanitizer_start_switch_fiber(&fake_stack, memory.data(), memory.size());
}

void Stacks::announce_arrival(void* fake_stack) {
  const void* bottom = nullptr;
  std::size_t size = 0;
  __sanitizer_finish_switch_fiber(fake_stack, &bottom, &size);
  if (left_ == host_stack) host_memory_ = {static_cast<const std::byte*>(bottom), size};
}
#endif

}  // namespace locksim

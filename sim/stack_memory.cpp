#include "sim/stack_memory.hpp"

#include <atomic>
#include <bit>
#include <cstdint>
#include <stdexcept>

#include <fmt/core.h>
#include <sys/mman.h>
#include <unistd.h>

#include "support/units.hpp"

namespace locksim {
namespace {

// MADV_GUARD_INSTALL of Linux 6.13, which older headers lack. It marks a page without splitting the mapping.
constexpr int install_guard_advice = 102;

// Without it each guard takes two mappings, of the 65,530 that a process may have. So past some thousands only
// a few stacks get one, which still stops a runaway recursion within 18 MB.
constexpr std::size_t most_mapped_guards = 8192;
constexpr std::size_t stacks_per_sparse_guard = 256;
std::atomic<std::size_t> mapped_guards_in_process;

}  // namespace

StackMemory::StackMemory(std::size_t count, std::size_t stack_bytes)
    : guard_bytes_(sysconf(_SC_PAGESIZE)), stride_(guard_bytes_ + stack_bytes) {
  const std::size_t bytes = count * stride_;
  void* const start = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (start == MAP_FAILED) {
    throw std::runtime_error(
        fmt::format("out of memory: the threads' stacks need {} MiB of address space; use fewer, or raise `ulimit -v`",
                    format_count((bytes >> 20) + 1)));
  }
  madvise(start, bytes, MADV_NOHUGEPAGE);
  memory_ = {static_cast<std::byte*>(start), bytes};
}

StackMemory::~StackMemory() {
  munmap(memory_.data(), memory_.size());
  mapped_guards_in_process -= mapped_guards_;
}

std::span<std::byte> StackMemory::stack(std::size_t number) {
  for (; guards_ <= number; ++guards_) put_up_guard(guards_);
  return memory_.subspan(number * stride_, stride_).subspan(guard_bytes_);
}

std::size_t StackMemory::number_at(const void* address) const {
  return (std::bit_cast<std::uintptr_t>(address) - std::bit_cast<std::uintptr_t>(memory_.data())) / stride_;
}

void StackMemory::put_up_guard(std::size_t number) {
  std::byte* const page = &memory_[number * stride_];
  if (madvise(page, guard_bytes_, install_guard_advice) == 0) return;
  if (mapped_guards_in_process >= most_mapped_guards && number % stacks_per_sparse_guard != 0) return;
  if (mprotect(page, guard_bytes_, PROT_NONE) != 0) return;
  ++mapped_guards_;
  ++mapped_guards_in_process;
}

}  // namespace locksim

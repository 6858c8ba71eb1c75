#include "reports/headers/mark_text.hpp"

#include <fmt/core.h>

#include "reports/text/printable.hpp"

namespace locksim {
namespace {

std::string describe_pointer(LockState state, Address address, std::string_view thread) {
  if (state == LockState::biased) {
    return thread.empty() ? fmt::format(" to thread {:#x}", address) : " to " + printable(thread);
  }
  if (state == LockState::lightweight) {
    return thread.empty() ? fmt::format(", lock record {:#x}", address) : ", lock record of " + printable(thread);
  }
  if (state == LockState::heavyweight) return fmt::format(", monitor {:#x}", address);
  return address == 0 ? "" : fmt::format(", forwarded to {:#x}", address);
}

}  // namespace

std::string format_mark(MarkWord mark, int word_bits) { return fmt::format("0x{:0{}x}", mark.bits(), word_bits / 4); }

std::string describe_mark(MarkWord mark, const MarkLayout& layout, std::string_view thread) {
  const DecodedMark decoded = decode(mark, layout);
  std::string text = fmt::format("{} {}", format_mark(mark, layout.word_bits), name_of(decoded.state));
  if (decoded.address) text += describe_pointer(decoded.state, *decoded.address, thread);
  if (decoded.epoch) text += fmt::format(", epoch {}", *decoded.epoch);
  if (decoded.hash.value_or(0) != 0) text += fmt::format(", hash {:#x}", decoded.hash.value_or(0));
  if (decoded.age) text += fmt::format(", age {}", *decoded.age);
  return text;
}

std::string describe_mark(MarkWord mark, const Scenario& scenario, ThreadId thread) {
  return describe_mark(mark, scenario.jvm.mark_layout(), thread == no_thread ? "" : scenario.thread_name(thread));
}

}  // namespace locksim

#include "scenarios/printed_header.hpp"

#include <fmt/core.h>

namespace locksim {

MarkRow mark_row(const Scenario& scenario, const HeaderPrinted& printed) {
  const DecodedMark decoded = decode(printed.mark, scenario.jvm.mark_layout());
  const auto number = [](std::optional<std::uint64_t> field) { return field ? std::to_string(*field) : ""; };
  return {std::to_string(whole_ns(printed.time)),
          scenario.thread_name(printed.thread),
          printed.step->label,
          scenario.object_name(printed.object),
          fmt::format("0x{:016x}", printed.mark.bits()),
          std::string(name_of(decoded.state)),
          decoded.state == LockState::biased ? scenario.thread_name(printed.marked_thread) : "",
          number(decoded.epoch),
          number(decoded.age),
          number(decoded.hash ? std::optional(std::min<std::uint64_t>(*decoded.hash, 1)) : std::nullopt)};
}

}  // namespace locksim

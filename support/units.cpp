#include "support/units.hpp"

#include <array>
#include <string_view>
#include <utility>

#include <fmt/core.h>

namespace locksim {

std::string format_time(Time time) {
  constexpr std::array<std::pair<Time, std::string_view>, 3> units{{{1_ns, "ns"}, {1_us, "us"}, {1_ms, "ms"}}};
  const auto in = [time](Time unit) { return static_cast<double>(time) / static_cast<double>(unit); };
  constexpr double rounds_to_four_digits = 999.5;
  for (const auto& [unit, name] : units) {
    if (in(unit) < rounds_to_four_digits) return fmt::format("{:.3g} {}", in(unit), name);
  }
  return in(1_s) < rounds_to_four_digits ? fmt::format("{:.3g} s", in(1_s)) : format_count(time / 1_s) + " s";
}

std::string format_count(std::uint64_t count) {
  return count < 1000 ? std::to_string(count) : fmt::format("{},{:03}", format_count(count / 1000), count % 1000);
}

}  // namespace locksim

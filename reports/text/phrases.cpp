#include "reports/text/phrases.hpp"

#include <array>

#include <fmt/core.h>

namespace locksim {

std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", format_count(count), noun, count == 1 ? "" : "s");
}

std::string ordinal(std::uint64_t number) {
  constexpr std::array suffixes{"th", "st", "nd", "rd"};
  const bool irregular = number % 10 < suffixes.size() && number / 10 % 10 != 1;
  return fmt::format("{}{}", number, suffixes.at(irregular ? number % 10 : 0));
}

std::string format_share(double part, double whole) {
  if (part == 0) return "0%";
  if (part == whole) return "100%";
  const double percent = 100 * part / whole;
  if (percent < 0.1) return "<0.1%";
  if (percent > 99.9) return ">99.9%";
  return fmt::format("{:.1f}%", percent);
}

std::string format_moment(Time time) { return fmt::format("{}.{:09} s", time / 1_s, whole_ns(time % 1_s)); }

std::string format_digest(std::uint64_t digest) { return fmt::format("{:016x}", digest); }

}  // namespace locksim

#pragma once

#include <cstdint>
#include <limits>
#include <string>

namespace locksim {

// Simulated time, a moment or a span, in picoseconds: a spin iteration takes about a nanosecond.
using Time = std::int64_t;

constexpr Time operator""_ps(unsigned long long count) { return static_cast<Time>(count); }
constexpr Time operator""_ns(unsigned long long count) { return static_cast<Time>(count) * 1'000; }
constexpr Time operator""_us(unsigned long long count) { return static_cast<Time>(count) * 1'000_ns; }
constexpr Time operator""_ms(unsigned long long count) { return static_cast<Time>(count) * 1'000_us; }
constexpr Time operator""_s(unsigned long long count) { return static_cast<Time>(count) * 1'000_ms; }

// No run, and no single span, is longer than 30 days. Three such times add up without overflow.
inline constexpr Time time_limit = 1_s * 30 * 24 * 3600;
inline constexpr Time never = std::numeric_limits<Time>::max();

constexpr std::int64_t whole_ns(Time time) { return time / 1_ns; }

// For people: three significant digits in a fitting unit, such as "33.1 us".
std::string format_time(Time time);

// For people: "1,234,567".
std::string format_count(std::uint64_t count);

}  // namespace locksim

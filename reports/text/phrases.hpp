#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "support/units.hpp"

namespace locksim {

// "1 core", "1,024 cores".
std::string counted(std::uint64_t count, std::string_view noun);

// "1st", "20th".
std::string ordinal(std::uint64_t number);

// "12.5%". Only none is "0%", and only all is "100%".
std::string format_share(double part, double whole);

// A moment of a run, to the nanosecond: "5.000012345 s".
std::string format_moment(Time time);

// 16 hex digits.
std::string format_digest(std::uint64_t digest);

}  // namespace locksim

#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace locksim {

// A line of a file, counted from 1. Zero means none.
using Line = std::uint32_t;

// The input or the call is wrong: exit status 2. The message gives the cause, and a way out where there is one.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;

  InputError(std::string_view file, Line line, std::string_view cause)
      : std::runtime_error(std::string(file) + (line == 0 ? "" : ":" + std::to_string(line)) + ": " +
                           std::string(cause)) {}
};

}  // namespace locksim

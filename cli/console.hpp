#pragma once

#include <iosfwd>
#include <string_view>

namespace locksim {

// The standard streams, or a test's. Results go to `out`, and diagnostics to `err`.
struct Console {
  std::istream& in;
  std::ostream& out;
  std::ostream& err;
  bool in_is_terminal = false;
  bool err_is_terminal = false;

  // Each writes one line, made printable.
  void info(std::string_view message) const;
  void warn(std::string_view message) const;
  void error(std::string_view message) const;
};

}  // namespace locksim

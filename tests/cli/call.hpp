#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "cli/command_line.hpp"

namespace locksim {

struct Called {
  int status;
  std::string out;
  std::string err;
};

// `locksim WORDS...`, in this process.
inline Called call_locksim(const std::vector<std::string>& words, const std::string& input = {}) {
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream err;
  const ExitStatus status = run_command_line(words, {in, out, err});
  return {static_cast<int>(status), out.str(), err.str()};
}

}  // namespace locksim

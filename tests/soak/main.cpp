// Usage: locksim-soak FIRST_SEED COUNT
#include <span>
#include <string>

#include <fmt/core.h>

#include "tests/soak/properties.hpp"

int main(int argc, char** argv) try {
  const std::span arguments(argv, argc);
  if (arguments.size() != 3) throw std::invalid_argument("two numbers are needed");
  const std::uint64_t first = std::stoull(arguments[1]);
  const std::uint64_t count = std::stoull(arguments[2]);
  std::uint64_t failed = 0;
  for (std::uint64_t seed = first; seed < first + count; ++seed) {
    if (const std::string fault = locksim::check_generated_scenario(seed); !fault.empty()) {
      fmt::print("---\n{}", fault);
      ++failed;
    }
  }
  fmt::print("{} passed, {} failed\n", count - failed, failed);
  return failed == 0 ? 0 : 1;
} catch (const std::exception&) {
  std::fputs("usage: locksim-soak FIRST_SEED COUNT\n", stderr);
  return 2;
}

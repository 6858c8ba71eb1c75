#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace locksim {

// One of our parsers, with whatever then uses its result.
struct FuzzTarget {
  std::string_view name;
  void (*read)(const std::string& text);
  std::vector<std::string> samples;  // which it accepts

  // False for an InputError. Any other way of failing is a fault.
  bool accepts(const std::string& text) const;
};

const std::vector<FuzzTarget>& fuzz_targets();

}  // namespace locksim

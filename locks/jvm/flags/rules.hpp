// The -XX flags that bear on locking: where each exists, what values it takes, and what it sets.
#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <string_view>

#include "locks/jvm/jdk_profile.hpp"

namespace locksim {

// How one JDK receives a flag.
enum class FlagStanding : char {
  unrecognized = '-',
  accepted = '+',
  deprecated = 'w',    // works, with a warning
  diagnostic = 'D',    // needs -XX:+UnlockDiagnosticVMOptions before it
  experimental = 'E',  // needs -XX:+UnlockExperimentalVMOptions before it
  diagnostic_and_deprecated = 'd',
};

struct FlagType {
  enum class Kind : std::uint8_t { boolean, integer, text };

  Kind kind = Kind::boolean;
  std::int64_t min = 0;
  std::int64_t max = std::numeric_limits<std::int32_t>::max();
};

struct FlagEffect {
  enum class Kind : std::uint8_t {
    none,          // it only looks as if it mattered
    direct,        // `set` is all there is to it
    combined,      // together with other flags: see flags.cpp
    not_modelled,  // so only `default_value` is accepted
  };

  Kind kind = Kind::none;
  void (*set)(JdkProfile& jvm, std::int64_t value) = nullptr;
  std::string_view default_value{};
};

// A flag whose range or effect differs between JDKs has a rule for each.
struct FlagRule {
  std::string_view name;
  std::string_view standings;  // a FlagStanding for each of jdk_versions
  FlagType type;
  FlagEffect effect;
  std::string_view advice{};  // for a JDK that does not recognize it

  FlagStanding standing_in(int version) const;
};

std::span<const FlagRule> flag_rules();

}  // namespace locksim

#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "locks/jvm/flags.hpp"
#include "locks/jvm/flags/rules.hpp"

namespace locksim {

struct GivenFlag {
  const JvmFlag* source = nullptr;
  const FlagRule* rule = nullptr;
  std::string_view text{};  // of the value: "true" or "false" for a switch
  std::int64_t value = 0;   // 1 or 0 for a switch
};

// A java command line once it is read: the last setting of each flag that has a rule. It points into the command line.
struct GivenFlags {
  std::map<std::string_view, GivenFlag> by_name;
  bool interpreted_only = false;  // -Xint
  std::int64_t max_heap_bytes = 0;

  const GivenFlag* find(std::string_view name) const {
    const auto found = by_name.find(name);
    return found == by_name.end() ? nullptr : &found->second;
  }
  std::int64_t value_or(std::string_view name, std::int64_t otherwise) const {
    const GivenFlag* flag = find(name);
    return flag != nullptr ? flag->value : otherwise;
  }
  bool is_on(std::string_view name, bool by_default = false) const { return value_or(name, by_default ? 1 : 0) != 0; }
};

// Checks each option on its own, as that JDK's java does. Throws InputError.
GivenFlags read_command_line(const JdkProfile& jdk, std::span<const JvmFlag> flags, FlagNotes& notes);

// An integer as java reads one: decimal or 0x..., then k, m, g or t.
std::optional<std::int64_t> parse_flag_number(std::string_view text);

[[noreturn]] void refuse_flag(const JvmFlag& flag, std::string_view cause);
void warn_about_flag(FlagNotes& notes, const JvmFlag& flag, std::string_view cause);

// -XX:SyncKnobs=SpinLimit=0:PreSpin=0, which JDK 8 and 11 have.
void apply_sync_knobs(JdkProfile& jvm, const GivenFlag& knobs);

}  // namespace locksim

// A subcommand is data: the parser and the help are made from it.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/console.hpp"

namespace locksim {

enum class ExitStatus { done = 0, found_something = 1, wrong_input = 2 };

inline constexpr std::string_view program_summary =
    "Simulates the locks of the JVM: headers, contention and pauses, the same on every run.";
inline constexpr std::string_view jvm_flags_help =
    "JVM flags are spelled as for the java command, such as -XX:-UseBiasedLocking.";
inline constexpr std::string_view exit_status_help =
    "0, done; 1, the run found something; 2, the input or the call is wrong.";

struct Option {
  enum class Takes { nothing, value, optional_value, values };

  std::string_view name;  // "--seed"; without dashes it is an operand
  Takes takes;
  std::string_view value_name;
  std::string_view help;
  bool required = false;
  std::vector<std::string> choices{};  // for a shell to offer, beside paths for a FILE, TRACE, PATH or DIR

  bool is_operand() const { return !name.starts_with('-'); }
};
using Options = std::vector<Option>;

Options operator+(Options first, const Options& second);

// What a call gave.
struct Arguments {
  std::map<std::string_view, std::vector<std::string>> given;  // by Option::name
  std::vector<std::string> jvm_flags;

  bool has(std::string_view name) const { return given.contains(name); }
  std::vector<std::string> values(std::string_view name) const;
  // The last one, or `otherwise` if there is none.
  std::string value(std::string_view name, std::string_view otherwise = {}) const;
  // Throws InputError unless it is a whole number within the bounds.
  std::optional<std::uint64_t> number(std::string_view name, std::uint64_t least, std::uint64_t most) const;
};

struct Command {
  std::string_view name;
  std::string_view summary;
  std::string_view example;
  Options options;
  bool takes_jvm_flags = false;
  ExitStatus (*run)(const Arguments& arguments, const Console& console) = nullptr;  // may throw InputError
};

// Each is in a file of its own, under commands/.
Command run_command();
Command replay_command();
Command sweep_command();
Command decode_command();
Command examples_command();
Command verify_command();
Command calibrate_command();
Command explore_command();
Command generate_command();

std::vector<Command> all_commands();

}  // namespace locksim

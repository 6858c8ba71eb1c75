#include "cli/command.hpp"

#include <fmt/core.h>

#include "scenarios/loading/text.hpp"
#include "support/input_error.hpp"
#include "support/units.hpp"

namespace locksim {

std::vector<Command> all_commands() {
  return {run_command(),    replay_command(),    sweep_command(),    explore_command(), decode_command(),
          verify_command(), calibrate_command(), examples_command(), generate_command()};
}

Options operator+(Options first, const Options& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

std::vector<std::string> Arguments::values(std::string_view name) const {
  return has(name) ? given.at(name) : std::vector<std::string>();
}

std::string Arguments::value(std::string_view name, std::string_view otherwise) const {
  const std::vector<std::string> all = values(name);
  return all.empty() ? std::string(otherwise) : all.back();
}

std::optional<std::uint64_t> Arguments::number(std::string_view name, std::uint64_t least, std::uint64_t most) const {
  if (!has(name)) return std::nullopt;
  const std::optional<std::uint64_t> given_number = loading::parse_unsigned(value(name));
  if (given_number && *given_number >= least && *given_number <= most) return given_number;
  throw InputError(fmt::format("{} takes a number from {} to {}, not {}", name, least, format_count(most),
                               loading::in_quotes(value(name))));
}

}  // namespace locksim

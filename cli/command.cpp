#include "cli/command.hpp"

namespace locksim {

std::vector<Command> all_commands() {
  return {run_command(), replay_command(), sweep_command(), decode_command(), verify_command()};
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

}  // namespace locksim

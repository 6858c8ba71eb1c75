#include "scenarios/loading/machine_files.hpp"

#include <filesystem>
#include <vector>

#include <fmt/format.h>

namespace locksim {

SourceFile find_machine_file(const std::string& path_or_name) {
  if (std::error_code error; std::filesystem::exists(path_or_name, error) || error) {
    return read_source_file(path_or_name);
  }
  std::vector<std::string_view> names;
  for (const EmbeddedFile& machine : built_in_machines()) {
    names.push_back(machine.name.substr(0, machine.name.rfind('.')));
    if (names.back() == path_or_name) return {path_or_name, std::string(machine.text)};
  }
  throw InputError(path_or_name, 0,
                   fmt::format("there is no such file; `locksim calibrate` writes one, and these are built in: {}",
                               fmt::join(names, ", ")));
}

}  // namespace locksim

#pragma once

#include <span>
#include <string>

#include "scenarios/loading/source.hpp"
#include "support/embedded_file.hpp"

namespace locksim {

// Those of scenarios/machines/.
std::span<const EmbeddedFile> built_in_machines();

// The file at this path or, if there is none, the built-in machine of this name. Throws InputError.
SourceFile find_machine_file(const std::string& path_or_name);

}  // namespace locksim

// JSON Schemas, with which an editor completes, explains and checks a file as it is typed.
#pragma once

#include <string>

namespace locksim {

std::string scenario_schema();
std::string machine_file_schema();

}  // namespace locksim

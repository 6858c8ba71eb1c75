#pragma once

#include <string>
#include <string_view>

namespace locksim {

// Users' text, fit for one line of a terminal: controls, changes of direction and bytes that are not UTF-8 become \xNN.
std::string printable(std::string_view text);

}  // namespace locksim

#pragma once

#include <string>

namespace locksim {

// locksim(1), in roff.
std::string man_page();

}  // namespace locksim

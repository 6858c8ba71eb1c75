#pragma once

#include <chrono>
#include <cstddef>
#include <string>

namespace locksim {

// "120 of 400 runs, about 1 min 10 s left". `kept` were finished before the clock started.
std::string sweep_progress_text(std::size_t kept, std::size_t finished, std::size_t to_make,
                                std::chrono::duration<double> elapsed);

}  // namespace locksim

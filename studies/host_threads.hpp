#pragma once

#include <cstddef>
#include <functional>
#include <future>
#include <vector>

namespace locksim {

// Runs `work` on each of `count` host threads. If the host has no room for all, none does any, and this throws.
std::vector<std::future<void>> start_host_threads(std::size_t count, const std::function<void()>& work);

}  // namespace locksim

#include "studies/host_threads.hpp"

#include <system_error>

#include <fmt/core.h>

namespace locksim {

std::vector<std::future<void>> start_host_threads(std::size_t count, const std::function<void()>& work) try {
  std::vector<std::future<void>> threads(count);
  // Unwinding breaks this promise, which ends the threads before their futures wait for them.
  std::promise<void> all_started;
  const std::shared_future<void> go = all_started.get_future();
  for (std::future<void>& thread : threads) {
    thread = std::async(std::launch::async, [go, work] {
      go.get();
      work();
    });
  }
  all_started.set_value();
  return threads;
} catch (const std::system_error&) {
  throw std::runtime_error(
      fmt::format("the host has no room for {} threads; lower --jobs, or raise `ulimit -v` or `-u`", count));
}

}  // namespace locksim

#include "studies/sweep/progress.hpp"

#include <cmath>

#include <fmt/core.h>

#include "reports/text/phrases.hpp"

namespace locksim {

std::string sweep_progress_text(std::size_t kept, std::size_t finished, std::size_t to_make,
                                std::chrono::duration<double> elapsed) {
  std::string text = fmt::format("{} of {}", format_count(kept + finished), counted(kept + to_make, "run"));
  if (finished == 0) return text;
  const auto left = std::llround(
      std::ceil(elapsed.count() * static_cast<double>(to_make - finished) / static_cast<double>(finished)));
  if (left < 60) return fmt::format("{}, about {} s left", text, left);
  if (left < 3600) return fmt::format("{}, about {} min {} s left", text, left / 60, left % 60);
  return fmt::format("{}, about {} h {} min left", text, left / 3600, left / 60 % 60);
}

}  // namespace locksim

#include "studies/jvm/calibration/samples.hpp"

#include <algorithm>
#include <sstream>

namespace locksim {

void Samples::read(const std::string& output) {
  std::istringstream lines(output);
  for (std::string line; std::getline(lines, line);) {
    std::istringstream words(line);
    std::string name;
    if (double value = 0; words >> name >> value) sorted_values_[name].push_back(value);
  }
  for (auto& [name, values] : sorted_values_) std::ranges::sort(values);
}

std::optional<Quartiles> Samples::find(std::string_view name) const {
  const auto found = sorted_values_.find(name);
  if (found == sorted_values_.end()) return std::nullopt;
  const std::vector<double>& values = found->second;
  return Quartiles{values[values.size() / 4], values[values.size() / 2], values[values.size() * 3 / 4]};
}

double Samples::highest(std::string_view name) const {
  const auto found = sorted_values_.find(name);
  return found == sorted_values_.end() ? 0 : found->second.back();
}

}  // namespace locksim

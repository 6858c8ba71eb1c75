#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace locksim {

// In nanoseconds.
struct Quartiles {
  double lower = 0;
  double median = 0;
  double upper = 0;
};

// What the probes have printed: a line "name value" for each round.
class Samples {
 public:
  // Other lines, such as a JVM's warnings, are passed over.
  void read(const std::string& output);

  // Nothing if no probe reported it.
  std::optional<Quartiles> find(std::string_view name) const;
  double highest(std::string_view name) const;

 private:
  std::map<std::string, std::vector<double>, std::less<>> sorted_values_;
};

}  // namespace locksim

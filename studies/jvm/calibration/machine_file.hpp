#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "studies/jvm/calibration/samples.hpp"
#include "studies/jvm/jdk.hpp"

namespace locksim {

inline constexpr std::string_view calibration_signature = "# Measured by locksim calibrate";

// A warning, if other processes took enough of the machine to spoil the samples, or the cores moved meanwhile.
std::optional<std::string> disturbance_of(const Samples& samples);

// For --machine: the costs that follow from the samples, each with its spread.
std::string machine_file_text(const Samples& samples, const InstalledJdk& jdk, std::uint32_t cores);

}  // namespace locksim

#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

#include "studies/jvm/calibration/samples.hpp"
#include "studies/jvm/jdk.hpp"
#include "support/embedded_file.hpp"

namespace locksim {

// Those of java/.
std::span<const EmbeddedFile> calibration_java_files();

// How many this process may run on.
std::uint32_t usable_cores();

// Times the mechanisms in fresh JVMs for about `length` in all, and tells `progress` of each. Throws InputError.
Samples run_probes(const InstalledJdk& jdk, std::chrono::seconds length,
                   const std::function<void(std::string_view)>& progress);

}  // namespace locksim

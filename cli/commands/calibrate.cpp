#include <filesystem>
#include <ostream>

#include <fmt/core.h>

#include "cli/command.hpp"
#include "reports/files/output_folder.hpp"
#include "studies/jvm/calibration/machine_file.hpp"
#include "studies/jvm/calibration/probes.hpp"
#include "support/input_error.hpp"

namespace locksim {
namespace {

ExitStatus calibrate_machine(const Arguments& arguments, const Console& console) {
  const std::chrono::seconds length(arguments.number("--seconds", 1, 600).value_or(60));
  const InstalledJdk jdk = inspect_jdk(arguments.value("--java", "java"));

  // Before measuring, so that a path that will not do is refused at once.
  const std::filesystem::path path = arguments.value("--out");
  const std::string name = path.filename();
  if (name.empty()) throw InputError("--out takes the name of a file, such as machine.yaml");
  const FileKind kind{name, calibration_signature};
  OutputFolder folder(path.has_parent_path() ? path.parent_path() : ".", {&kind, 1});
  std::ostream& file = folder.create(kind);

  console.info(fmt::format("measuring {} for {} s; keep the machine idle", jdk.description, length.count()));
  const Samples samples = run_probes(jdk, length, [&](std::string_view step) { console.info(step); });
  const std::string text = machine_file_text(samples, jdk, usable_cores());
  file << text;
  folder.commit();
  console.out << text;
  if (const auto warning = disturbance_of(samples)) console.warn(*warning);
  return ExitStatus::done;
}

}  // namespace

Command calibrate_command() {
  using enum Option::Takes;
  return {.name = "calibrate",
          .summary = "Measure what locking costs on this machine and a JVM, and write a file for --machine",
          .example = "locksim calibrate --java /usr/bin/java --out machine.yaml",
          .options = {{"--java", value, "PATH", "A JDK's java executable; by default the one on PATH"},
                      {"--out", value, "FILE", "The machine file to write", true},
                      {"--seconds", value, "N", "Measure for this long; 60 by default"}},
          .run = calibrate_machine};
}

}  // namespace locksim

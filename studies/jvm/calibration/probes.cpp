#include "studies/jvm/calibration/probes.hpp"

#include <string>
#include <vector>

#include <fmt/core.h>
#include <sched.h>

#include "locks/jvm/jdk_profile.hpp"
#include "support/input_error.hpp"

namespace locksim {
namespace {

struct ProbeGroup {
  std::string name;  // as Calibration.java knows it
  std::string_view subject;
  bool needs_one_core = false;
  bool needs_bias = false;
};

cpu_set_t own_affinity() {
  cpu_set_t cores{};
  if (sched_getaffinity(0, sizeof cores, &cores) != 0) throw InputError("cannot tell which cores may be used");
  return cores;
}

// Confines this thread, and so the programs that it starts, to the core that it is on.
class OnOneCore {
 public:
  OnOneCore() {
    cpu_set_t one{};
    CPU_SET(sched_getcpu(), &one);
    if (sched_setaffinity(0, sizeof one, &one) != 0) throw InputError("the system will not confine a JVM to one core");
  }
  OnOneCore(const OnOneCore&) = delete;
  OnOneCore& operator=(const OnOneCore&) = delete;
  ~OnOneCore() { sched_setaffinity(0, sizeof before_, &before_); }

 private:
  cpu_set_t before_ = own_affinity();
};

std::vector<std::string> probe_arguments(const ProbeGroup& group, bool bias_exists, double seconds) {
  std::vector<std::string> arguments{"-cp", ".", "-XX:-EliminateLocks", "-XX:CompileCommand=dontinline,Work::steps"};
  if (group.needs_bias) {
    arguments.insert(
        arguments.end(),
        {"-XX:+UseBiasedLocking", "-XX:BiasedLockingStartupDelay=0", "-XX:BiasedLockingDecayTime=2000000000",
         "-XX:BiasedLockingBulkRebiasThreshold=100000000", "-XX:BiasedLockingBulkRevokeThreshold=150000000"});
  } else if (bias_exists) {
    arguments.emplace_back("-XX:-UseBiasedLocking");
  }
  arguments.insert(arguments.end(), {"Calibration", group.name, fmt::format("{:.3f}", seconds)});
  return arguments;
}

}  // namespace

std::uint32_t usable_cores() {
  const cpu_set_t cores = own_affinity();
  return CPU_COUNT(&cores);
}

Samples run_probes(const InstalledJdk& jdk, std::chrono::seconds length,
                   const std::function<void(std::string_view)>& progress) {
  if (usable_cores() < 2) throw InputError("only one core may be used, and wake-ups between cores need two to measure");
  const bool bias_exists = jdk_profile(jdk.version).bias.exists;
  // Twice, since predictions depend on them most, and they drift most.
  const ProbeGroup waking{"waking", "wake-ups"};
  std::vector<ProbeGroup> groups{{"memory", "atomics and cache lines"},
                                 waking,
                                 {"locks", "lock paths, inflation and spinning"},
                                 {"sharing", "context switches and time slices", true},
                                 waking};
  if (bias_exists) groups.push_back({"bias", "biased locks and revocations", false, true});

  std::vector<JavaFile> sources;
  for (const EmbeddedFile& file : calibration_java_files()) {
    sources.push_back({std::string(file.name), std::string(file.text)});
  }
  const CompiledJava program(jdk, sources);

  // Costs drift with the clock speed and differ between processes, so a long calibration goes round several times.
  constexpr std::chrono::seconds shortest_pass{10};
  const std::size_t runs = std::max<std::size_t>(length / shortest_pass, 1) * groups.size();
  const double seconds = static_cast<double>(length.count()) / static_cast<double>(runs);
  Samples samples;
  for (std::size_t run = 0; run < runs; ++run) {
    const ProbeGroup& group = groups[run % groups.size()];
    progress(fmt::format("[{}/{}] {}", run + 1, runs, group.subject));
    std::optional<OnOneCore> confined;
    if (group.needs_one_core) confined.emplace();
    samples.read(program.run(probe_arguments(group, bias_exists, seconds), length));
  }
  return samples;
}

}  // namespace locksim

// Sets the model's headers, and the way its run ends, beside those of a real JVM.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "studies/jvm/header_run.hpp"
#include "studies/jvm/translation/java_program.hpp"

namespace locksim {

enum class Agreement : std::uint8_t {
  same,
  timing,  // the model's value changes with the timing, or the JVM's does from run to run
  differs,
};
inline constexpr auto agreement_names = std::to_array<std::string_view>({"same", "timing", "differs"});
constexpr std::string_view name_of(Agreement agreement) {
  return agreement_names.at(static_cast<std::size_t>(agreement));
}

struct ComparedHeader {
  PrintKey key;
  std::optional<SeenHeader> model;  // empty: that run never reached the print
  std::optional<SeenHeader> jvm;    // from its last run
  Agreement agreement = Agreement::same;
  bool jvm_varies = false;  // between its runs
};

struct Verification {
  std::vector<ComparedHeader> headers;  // in the simulation's order
  std::size_t jvm_runs = 0;
  std::size_t disturbed_runs = 0;  // in which a busy machine woke some thread late
  Ending model_ending;
  Ending jvm_ending;  // one that is not the model's, if any run had such
  Agreement ending = Agreement::same;

  std::size_t count(Agreement agreement) const;
  bool passed() const { return count(Agreement::differs) == 0 && ending != Agreement::differs; }
};

class Verifier {
 public:
  // Simulates and translates. Throws InputError for a scenario that no JVM can check. It must outlive this.
  explicit Verifier(const Scenario& scenario);

  const JavaProgram& program() const { return program_; }
  Time simulated_length() const { return model_.length; }

  // Each run takes as long as the scenario does. A difference is confirmed by more runs.
  Verification run_on(const InstalledJdk& jdk, std::size_t least_runs = 1);

 private:
  Verification compare(const std::vector<HeaderRun>& jvm_runs) const;
  Agreement judge(const PrintKey& key, const std::vector<HeaderRun>& jvm_runs) const;
  Agreement judge_ending(const std::vector<HeaderRun>& jvm_runs) const;
  void simulate_with_noise();

  const Scenario& scenario_;
  HeaderRun model_;
  std::set<PrintKey> timing_dependent_;
  bool has_simulated_noise_ = false;
  bool ending_depends_on_timing_ = false;
  Time latest_end_ = 0;
  JavaProgram program_;
};

}  // namespace locksim

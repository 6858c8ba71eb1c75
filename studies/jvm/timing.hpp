// Sets the model's speed beside that of a real JVM.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "scenarios/loading/source.hpp"
#include "studies/jvm/ending.hpp"
#include "studies/jvm/translation/java_program.hpp"

namespace locksim {

// Turns lock elimination off on both sides, and simulates the host's cores unless a file says otherwise.
void adapt_for_timing(ScenarioSource& source);

struct TimedFigure {
  enum class Unit : std::uint8_t { per_second, ratio, nanoseconds };

  std::string key;  // as Stopwatch.java prints it
  std::string title;
  Unit unit = Unit::ratio;
  double predicted = 0;
  std::vector<double> measured{};  // by each run of the JVM: the median of its rounds

  // These three need a measurement.
  double median() const;
  double spread() const;  // how far the farthest run is from the median
  double error() const { return predicted - median(); }
};

struct Timing {
  std::vector<TimedFigure> figures;
  Ending jvm_ending;  // unless it finished, nothing was measured
  std::size_t jvm_runs = 0;
  std::size_t disturbed_runs = 0;  // by other load. They are left out, unless that is all of them
  double other_load = 0;           // in cores, the highest of any run
};

class Timer {
 public:
  // Simulates and translates. Each run of the JVM warms up for `effort`, and then measures for at least as long.
  // Throws InputError for a scenario that cannot be timed here. It must outlive this.
  explicit Timer(const Scenario& scenario, Time effort = 1_s);

  const JavaProgram& program() const { return program_; }
  Time length_of_a_run() const { return length_of_a_run_; }

  Timing run_on(const InstalledJdk& jdk, std::size_t runs) const;

 private:
  const Scenario& scenario_;
  std::vector<TimedFigure> predictions_;
  JavaProgram program_;
  Time length_of_a_run_ = 0;
  Time patience_ = 0;
};

}  // namespace locksim

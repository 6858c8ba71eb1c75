#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "studies/jvm/translation/identifiers.hpp"
#include "studies/jvm/translation/java_expression.hpp"

namespace locksim {

// Writes steps as statements in a subclass of Steps.java. A kind of step is one overload of `write`.
class StepTranslator {
 public:
  // A timed program counts its acquisitions, and all its loops can be stopped.
  StepTranslator(const Scenario& scenario, bool is_timed, JavaIdentifiers& identifiers, JavaLines& out);

  // Groups must come in the file's order, which numbers the `print` steps.
  void write_body(const ThreadGroup& group, const std::vector<std::string>& own_values);
  void write(const step::New& made);

 private:
  void write_steps(const Steps& steps);
  void write_block(const Steps& steps);

  void write(const step::Work& work);
  void write(const step::Sleep& sleep);
  void write(const step::SleepUntil& sleep);
  void write(const step::Start& start);
  void write(const step::Join& join);
  void write(const step::Yield& yield);
  void write(const step::Park& park);
  void write(const step::Unpark& unpark);
  void write(const step::Interrupt& interrupt);

  void write(const step::Sync& sync);
  void write(const step::Wait& wait);
  void write(const step::Notify& notify);
  void write(const step::Hash& hash);
  void write(const step::Gc& gc);
  void write(const step::Print& print);

  void write(const step::TryLock& attempt);
  void write(const step::Await& await);
  void write(const step::Signal& signal);
  void write(const step::Acquire& acquire);
  void write(const step::Release& release);
  void write(const step::Put& put);
  void write(const step::Take& take);

  void write(const step::CountedLoop& loop);
  void write(const step::Forever& loop);
  void write(const step::While& loop);
  void write(const step::Serve& serve);
  void write(const step::If& branch);
  void write(const step::Choose& choice);
  void write(const step::Measure& measure);
  void write(const step::Set& set);
  void write(const step::Let& let);
  void write(const step::Assert& assertion);

  void write_held(std::uint32_t name, const Steps& body);
  void write_held_until(const std::string& unlock, std::uint32_t name, const Steps& body);
  void write_else(const Steps& steps);
  void count_acquisition();
  bool is_held(std::uint32_t name) const;
  bool may_change(std::uint32_t name) const;

  std::string object(const ObjectReference& reference) const;
  std::string evaluated_once(const ObjectReference& reference);
  std::string threads(const ThreadReference& reference) const;
  std::string time(const TimeDistribution& time) const;
  std::string timeout(const std::optional<TimeDistribution>& timeout) const;
  std::string loop_variable(const std::string& wanted);

  const Scenario& scenario_;
  bool is_timed_;
  JavaIdentifiers& identifiers_;
  JavaLines& out_;
  JavaExpressions expressions_;
  std::set<std::uint32_t> reallocated_;  // the names that some `new` makes
  std::vector<std::uint32_t> held_;      // the names of the blocks around this step
  std::map<std::pair<std::string, std::size_t>, std::string> loop_variables_;  // by name and slot
  std::size_t next_print_ = 0;
  Line line_ = 0;
};

}  // namespace locksim

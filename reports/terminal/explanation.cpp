#include "reports/terminal/explanation.hpp"

#include <algorithm>
#include <charconv>
#include <deque>
#include <optional>
#include <ostream>

#include <fmt/core.h>

#include "locks/events.hpp"
#include "reports/headers/change_reason.hpp"
#include "reports/headers/mark_text.hpp"
#include "reports/text/phrases.hpp"
#include "reports/text/printable.hpp"
#include "support/suggestion.hpp"

namespace locksim {
namespace {

struct ObjectFilter {
  std::optional<std::uint32_t> name{};
  std::optional<std::uint32_t> index{};

  bool admits(ObjectId object) const {
    return name.value_or(object.name) == object.name && index.value_or(object.index) == object.index;
  }
};

InputError cannot_explain(std::string_view object, const std::string& cause) {
  return InputError{fmt::format("--explain {}: {}", object, cause)};
}

std::uint32_t find_explained_name(const Scenario& scenario, std::string_view name) {
  std::vector<std::string_view> names(scenario.objects.size());
  std::ranges::transform(scenario.objects, names.begin(), &ObjectName::name);
  const auto found = std::ranges::find(names, name);
  if (found != names.end()) return static_cast<std::uint32_t>(found - names.begin());
  const auto nearest = nearest_word(name, names);
  throw cannot_explain(name,
                       "the scenario has no such object; " +
                           (nearest ? fmt::format("did you mean '{}'?", *nearest) : "leave out the name to see all"));
}

ObjectFilter read_object_filter(const Scenario& scenario, std::string_view object) {
  if (object.empty()) return {};
  const std::string_view name = object.substr(0, object.find('['));
  const std::uint32_t number = find_explained_name(scenario, name);
  const ObjectName& declared = scenario.objects[number];
  if (declared.kind != LockKind::java_object) throw cannot_explain(object, "this kind of lock does not use a header");
  if (name == object) return {number};

  std::uint32_t index = 0;
  std::from_chars(object.data() + name.size() + 1, object.data() + object.size(), index);
  if (scenario.object_name({number, index}) != object) {
    throw cannot_explain(object, declared.indexed ? fmt::format("an index is a number, as in '{}[0]'", name)
                                                  : fmt::format("'{}' has no count, so it takes no index", name));
  }
  return {number, index};
}

class Explanation : public Report {
 public:
  Explanation(const ObservedRun& run, ObjectFilter filter, std::ostream& out)
      : scenario_(run.scenario), filter_(filter), out_(out) {
    run.events.listen<HeaderChanged>([this](const HeaderChanged& change) { add(change); });
    run.events.listen<PauseEnded>([this](const PauseEnded& pause) { end(pause); });
  }

  void finish(const RunResult& /*result*/) override {
    for (const Pending& line : pending_) write(line);
    if (lines_ == 0) out_ << (filter_.name ? "No header of that name changed.\n" : "No header changed.\n");
    out_ << '\n';
  }

 private:
  // A change that was made in a pause waits to learn the pause's length, and later changes wait behind it.
  struct Pending {
    HeaderChanged change;
    std::optional<PauseEnded> pause{};

    bool awaits_pause() const { return change.during != During::nothing && !pause; }
  };

  void add(const HeaderChanged& change) {
    if (!filter_.admits(change.object)) return;
    pending_.push_back({change});
    write_complete_lines();
  }

  void end(const PauseEnded& pause) {
    const During kind = pause.target == no_thread ? During::safepoint : During::handshake;
    for (Pending& line : pending_) {
      const bool same_pause =
          line.change.during == kind && (kind == During::safepoint || line.change.thread == pause.thread);
      if (line.awaits_pause() && same_pause) line.pause = pause;
    }
    write_complete_lines();
  }

  void write_complete_lines() {
    for (; !pending_.empty() && !pending_.front().awaits_pause(); pending_.pop_front()) write(pending_.front());
  }

  void write(const Pending& line) {
    const HeaderChanged& change = line.change;
    out_ << fmt::format(
        "{}  {}{}  {}  {} -> {}  | {}{}\n", format_moment(change.time), printable(scenario_.thread_name(change.thread)),
        change.line == 0 ? "" : fmt::format(", line {}", change.line), printable(scenario_.object_name(change.object)),
        describe_mark(change.before, scenario_, change.thread_before),
        describe_mark(change.after, scenario_, change.thread_after), reason_for(change, scenario_),
        line.pause ? pause_text(*line.pause) : "");
    ++lines_;
    // Where SIGPIPE is ignored, `| head` would otherwise wait for the whole run.
    if (!out_) throw InputError("cannot write the explanation to the standard output");
  }

  std::string pause_text(const PauseEnded& pause) const {
    const std::string length = format_time(pause.time - pause.began);
    if (pause.target == no_thread) return ", all threads stopped for " + length;
    return fmt::format(", in a handshake of {} with {}", length, printable(scenario_.thread_name(pause.target)));
  }

  const Scenario& scenario_;
  ObjectFilter filter_;
  std::ostream& out_;
  std::deque<Pending> pending_;
  std::uint64_t lines_ = 0;
};

}  // namespace

std::unique_ptr<Report> start_explanation(const ObservedRun& run, std::string_view object, std::ostream& out) {
  return std::make_unique<Explanation>(run, read_object_filter(run.scenario, object), out);
}

}  // namespace locksim

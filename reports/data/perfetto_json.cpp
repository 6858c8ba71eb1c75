#include "reports/data/perfetto_json.hpp"

#include <ostream>
#include <unordered_map>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "locks/events.hpp"

namespace locksim {
namespace {

// Perfetto groups tracks by process.
enum TraceProcess : int { pauses_process = 1, threads_process, locks_process };

std::string json_string(const std::string& text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

class PerfettoJson : public Report {
 public:
  PerfettoJson(const ObservedRun& run, std::ostream& out)
      : scenario_(run.scenario), out_(out), threads_(run.scenario.thread_count() + 1) {
    out_ << R"({"otherData":{"generator":"locksim"},"displayTimeUnit":"ns","traceEvents":[)";
    for (const auto& [process, name] :
         {std::pair(pauses_process, "pauses"), {threads_process, "threads"}, {locks_process, "locks"}}) {
      write('M', process, 0, R"("name":"process_name","args":{{"name":"{}"}})", name);
    }
    run.events.listen<StateChanged>([this](const StateChanged& change) { write_state(change); });
    run.events.listen<Unparked>([this](const Unparked& unpark) { write_unpark(unpark); });
    run.events.listen<PauseEnded>([this](const PauseEnded& pause) { write_pause(pause); });
    run.events.listen<Acquired>([this](const Acquired& hold) { write_hold('b', hold, hold.object, hold.time); });
    run.events.listen<Released>([this](const Released& hold) { write_hold('e', hold, hold.object, hold.acquired); });
  }

  void finish(const RunResult& /*result*/) override { out_ << "\n]}\n"; }

 private:
  struct Thread {
    std::string name;  // as JSON; empty until its track is declared
    std::size_t track = 0;
    StateChanged last_change{{}, ThreadState::absent, no_core, no_object};
    std::uint64_t arrow = 0;  // that ends at its next wake-up
  };

  // The format counts in microseconds.
  template <typename... Arguments>
  void write(char phase, TraceProcess process, Time time, fmt::format_string<Arguments...> fields,
             Arguments&&... arguments) {
    line_.clear();
    fmt::format_to(fmt::appender(line_), "{}\n{{\"ph\":\"{}\",\"pid\":{},\"ts\":{}.{:03},", separator_, phase,
                   static_cast<int>(process), time / 1_us, whole_ns(time % 1_us));
    fmt::format_to(fmt::appender(line_), fields, std::forward<Arguments>(arguments)...);
    line_.push_back('}');
    out_.write(line_.data(), static_cast<std::streamsize>(line_.size()));
    separator_ = ",";
  }

  Thread& thread_of(ThreadId id) {
    constexpr std::size_t first_track = 10;  // a track with a process's number would count as its main thread
    const std::size_t position = id == no_thread ? threads_.size() - 1 : id;
    Thread& thread = threads_[position];
    if (thread.name.empty()) {
      thread = {json_string(scenario_.thread_name(id)), first_track + position};
      write('M', threads_process, 0, R"("tid":{},"name":"thread_name","args":{{"name":{}}})", thread.track,
            thread.name);
    }
    return thread;
  }

  const std::string& json_name_of(ObjectId object) {
    std::string& name = object_names_[object.bits()];
    if (name.empty()) name = json_string(scenario_.object_name(object));
    return name;
  }

  // As one complete event: readers that sort by time can mix up an end and a beginning at the same instant.
  void write_interval(const Thread& thread, const StateChanged& from, Time end) {
    const std::int64_t length_ns = whole_ns(end) - whole_ns(from.time);
    if (from.state == ThreadState::absent || length_ns == 0) return;
    write('X', threads_process, from.time,
          R"("tid":{},"cat":"state","name":"{}","dur":{}.{:03},"args":{{"line":{}{}{}}})", thread.track,
          name_of(from.state), length_ns / 1000, length_ns % 1000, from.line,
          from.core == no_core ? "" : fmt::format(R"(,"core":{})", from.core),
          from.object == no_object ? "" : R"(,"object":)" + json_name_of(from.object));
  }

  void write_state(const StateChanged& change) {
    Thread& thread = thread_of(change.thread);
    write_interval(thread, thread.last_change, change.time);
    thread.last_change = change;
    if (change.state == ThreadState::running && thread.arrow != 0) {
      write_arrow_end(thread, change.time, 'f', "wake-up", std::exchange(thread.arrow, 0));
    }
  }

  void write_unpark(const Unparked& unpark) {
    if (unpark.sleeper == no_thread) return;  // the JVM's own threads have no states to point at
    thread_of(unpark.sleeper).arrow = ++last_id_;
    write_arrow_end(thread_of(unpark.thread), unpark.time, 's', "unpark", last_id_);
  }

  // An arrow joins two slices, so each end is one, of no length.
  void write_arrow_end(const Thread& thread, Time time, char phase, std::string_view name, std::uint64_t arrow) {
    write('X', threads_process, time, R"("tid":{},"cat":"unpark","name":"{}","dur":0)", thread.track, name);
    write(phase, threads_process, time, R"("tid":{},"cat":"unpark","name":"unpark","id":{},"bp":"e")", thread.track,
          arrow);
  }

  // Holds and handshakes may overlap without nesting, which only asynchronous slices can.
  void write_hold(char phase, const Event& event, ObjectId object, Time acquired) {
    const std::string& holder = thread_of(event.thread).name;
    write(phase, locks_process, event.time,
          R"("tid":{},"cat":"hold","name":{},"id2":{{"local":"{:#x}"}},"args":{{"thread":{}}})", +locks_process,
          json_name_of(object), mix(mix(object.bits(), event.thread), acquired), holder);
  }

  void write_pause(const PauseEnded& pause) {
    const std::string_view kind = pause.target == no_thread ? "safepoint" : "handshake";
    ++last_id_;
    for (const auto& [phase, time] : {std::pair('b', pause.began), {'e', pause.time}}) {
      write(phase, pauses_process, time,
            R"("tid":{0},"cat":"{1}","name":"{1}: {2}","id2":{{"local":"{3:#x}"}},"args":{{"time_to_stop_ns":{4}}})",
            +pauses_process, kind, name_of(pause.cause), last_id_, whole_ns(pause.all_stopped - pause.began));
    }
  }

  const Scenario& scenario_;
  std::ostream& out_;
  fmt::memory_buffer line_;
  std::string_view separator_;
  std::vector<Thread> threads_;  // by ThreadId, and then the JVM
  std::unordered_map<std::uint64_t, std::string> object_names_;
  std::uint64_t last_id_ = 0;
};

}  // namespace

std::unique_ptr<Report> start_perfetto_json(const ObservedRun& run, std::ostream& out) {
  return std::make_unique<PerfettoJson>(run, out);
}

}  // namespace locksim

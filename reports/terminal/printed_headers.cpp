#include "reports/terminal/printed_headers.hpp"

#include <map>
#include <ostream>

#include <fmt/core.h>

#include "reports/headers/mark_text.hpp"
#include "reports/headers/object_dump.hpp"
#include "reports/text/phrases.hpp"
#include "reports/text/printable.hpp"
#include "scenarios/printed_header.hpp"

namespace locksim {
namespace {

class PrintedHeaders : public Report {
 public:
  PrintedHeaders(const ObservedRun& run, std::ostream& out) : scenario_(run.scenario), out_(out) {
    run.events.listen<HeaderPrinted>([this](const HeaderPrinted& printed) { show(printed); });
  }

  void finish(const RunResult& /*result*/) override {
    if (left_out_ != 0) {
      out_ << fmt::format("... and {} not shown: with --out, marks.csv has them all.\n", counted(left_out_, "header"));
    }
    if (after_brief_line_ || left_out_ != 0) out_ << '\n';
  }

 private:
  // For each step, so that one in a long loop does not hide those after it.
  static constexpr std::uint64_t most_shown = 100;

  void show(const HeaderPrinted& printed) {
    const std::uint64_t earlier = runs_by_step_[printed.step]++;
    if (earlier >= most_shown) {
      ++left_out_;
      return;
    }
    const std::string& label = printed.step->label;
    const std::string title = printable((label.empty() ? "" : label + ": ") + scenario_.object_name(printed.object));
    const std::string mark = describe_mark(printed.mark, scenario_, printed.marked_thread);
    const std::string place = fmt::format("{}, line {}, at {}", printable(scenario_.thread_name(printed.thread)),
                                          printed.line, format_moment(printed.time));
    if (earlier == 0) {
      out_ << fmt::format("{}{}, of class {} ({})\n  {}\n{}\n", after_brief_line_ ? "\n" : "", title,
                          printable(scenario_.classes[printed.class_index].name), place, mark,
                          dump_object(scenario_, printed.class_index, printed.mark));
    } else {
      out_ << fmt::format("{}  {}  ({})\n", title, mark, place);
    }
    after_brief_line_ = earlier != 0;
  }

  const Scenario& scenario_;
  std::ostream& out_;
  std::map<const step::Print*, std::uint64_t> runs_by_step_;
  std::uint64_t left_out_ = 0;
  bool after_brief_line_ = false;
};

}  // namespace

std::unique_ptr<Report> start_printed_headers(const ObservedRun& run, std::ostream& out) {
  return std::make_unique<PrintedHeaders>(run, out);
}

}  // namespace locksim

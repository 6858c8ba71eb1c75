#include "reports/run_files.hpp"

#include <algorithm>
#include <array>

#include "reports/data/marks_csv.hpp"
#include "reports/data/perfetto_json.hpp"
#include "reports/data/summary_json.hpp"
#include "reports/data/timeline_csv.hpp"
#include "reports/data/transitions_csv.hpp"
#include "reports/html/run_page.hpp"
#include "reports/trace/recorder.hpp"
#include "reports/trace/trace.hpp"

namespace locksim {
namespace {

// The summary comes first, so it appears last: a folder that has it has the rest.
constexpr auto all_run_outputs = std::to_array<RunOutput>({
    {{"summary.json", R"("generator": "locksim")"}, "", "", start_summary_json},
    {{"marks.csv", "time_ns,thread,label,object,mark,state,biased_to,"}, "", "", start_marks_csv},
    {{"timeline.csv", "thread,state,start_ns,end_ns,core,object"},
     "--timeline",
     "Write timeline.csv: each interval that a thread spent in one state",
     start_timeline_csv},
    {{"transitions.csv", "time_ns,thread,line,object,old_mark,new_mark,"},
     "--transitions",
     "Write transitions.csv: each change of a header, with its cause",
     start_transitions_csv},
    {{"trace.lst", trace_signature}, "--trace", "Write trace.lst: all that `locksim replay` needs", start_trace},
    {{"report.html", R"(<meta name="generator" content="locksim run")"},
     "--html",
     "Write report.html: one page with the run's timeline, locks and headers",
     start_run_page},
    {{"perfetto.json", R"({"otherData":{"generator":"locksim"})"},
     "--perfetto",
     "Write perfetto.json: a trace for ui.perfetto.dev",
     start_perfetto_json},
});

std::vector<FileKind> run_file_kinds() {
  std::vector<FileKind> kinds(all_run_outputs.size());
  std::ranges::transform(all_run_outputs, kinds.begin(), &RunOutput::file);
  return kinds;
}

}  // namespace

std::span<const RunOutput> run_outputs() { return all_run_outputs; }

RunFiles::RunFiles(const ObservedRun& run, const RunFilesRequest& request) : folder_(request.folder, run_file_kinds()) {
  for (const RunOutput& output : run_outputs()) {
    if (folder_.keep_if_same(output.file, request.input)) continue;
    if (!output.option.empty() && std::ranges::count(request.options, output.option) == 0) continue;
    reports_.push_back(output.start(run, folder_.create(output.file)));
    names_.push_back(output.file.name);
  }
}

void RunFiles::finish(const RunResult& result) {
  for (const auto& report : reports_) report->finish(result);
  folder_.commit();
}

}  // namespace locksim

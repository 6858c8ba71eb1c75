#pragma once

#include <iosfwd>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "reports/files/output_folder.hpp"
#include "reports/report.hpp"

namespace locksim {

// A file that a run can write. A row in run_outputs() is all that a new one needs: the command line is made from them.
struct RunOutput {
  FileKind file;
  std::string_view option;  // that asks for it; empty if it is always written
  std::string_view help;
  std::unique_ptr<Report> (*start)(const ObservedRun& run, std::ostream& out);
};
std::span<const RunOutput> run_outputs();

struct RunFilesRequest {
  std::string folder;
  std::vector<std::string_view> options{};
  std::string input{};  // a path that is neither replaced nor removed: the trace that is being replayed
};

// The files of one run. None appears before `finish`.
class RunFiles : public Report {
 public:
  RunFiles(const ObservedRun& run, const RunFilesRequest& request);

  void finish(const RunResult& result) override;
  const std::vector<std::string_view>& names() const { return names_; }

 private:
  OutputFolder folder_;
  std::vector<std::unique_ptr<Report>> reports_;
  std::vector<std::string_view> names_;
};

}  // namespace locksim

#include "studies/sweep/journal.hpp"

#include <bit>
#include <fstream>
#include <random>
#include <sstream>

#include <fmt/core.h>
#include <xxhash.h>

#include "reports/text/phrases.hpp"
#include "studies/sweep/results_csv.hpp"

namespace locksim {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view journal_prefix = "runs-";
constexpr std::size_t checksum_digits = 16;

bool is_journal_name(const std::string& name) {
  return name.starts_with(journal_prefix) && name.size() == journal_prefix.size() + checksum_digits &&
         name.find_first_not_of("0123456789abcdef", journal_prefix.size()) == std::string::npos;
}

// The identity is in a folder's name, because making a folder is atomic and needs no file's content to be whole.
void refuse_other_sweeps(const fs::path& folder, const fs::path& own) {
  bool has_other = fs::exists(folder / results_csv_file.name) && !fs::exists(own);
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    has_other = has_other || (is_journal_name(entry.path().filename()) && entry.path().filename() != own.filename());
  }
  if (has_other) {
    throw InputError(folder.string(), 0,
                     "holds the results of a different scenario, settings or model version; give --out another "
                     "folder, or repeat the command that made them");
  }
}

std::string journal_checksum(std::string_view record, std::uint64_t identity) {
  return format_digest(XXH64(record.data(), record.size(), identity));
}

// Figures are kept as their bits, so a resumed sweep writes the same bytes.
std::string format_record(std::size_t run, const RunOutcome& outcome) {
  std::string record = fmt::format(" {} {} {} {} {} {}", run, static_cast<int>(outcome.status), outcome.acquisitions,
                                   outcome.simulated_ns, outcome.digest, outcome.figures.size());
  for (const double figure : outcome.figures) record += fmt::format(" {}", std::bit_cast<std::uint64_t>(figure));
  return record + ' ' + outcome.problem;
}

void read_record(const std::string& record, Shard shard, RunOutcomes& outcomes) {
  std::istringstream in(record);
  std::size_t run = 0;
  int status = 0;
  std::size_t figure_count = 0;
  RunOutcome outcome;
  in >> run >> status >> outcome.acquisitions >> outcome.simulated_ns >> outcome.digest >> figure_count;
  if (run % shard.count != shard.index) return;
  outcome.status = static_cast<RunStatus>(status);
  for (std::uint64_t bits = 0; outcome.figures.size() < figure_count && in >> bits;) {
    outcome.figures.push_back(std::bit_cast<double>(bits));
  }
  std::getline(in.ignore(), outcome.problem);
  outcomes.at(run) = std::move(outcome);
}

}  // namespace

SweepJournal::SweepJournal(const fs::path& folder, const SweepPlan& plan)
    : identity_(plan.identity()), run_count_(plan.run_count()) {
  path_ = folder / (std::string(journal_prefix) + format_digest(identity_));
  try {
    fs::create_directories(folder);
    refuse_other_sweeps(folder, path_);
    fs::create_directory(path_);
  } catch (const fs::filesystem_error& error) {
    throw InputError(fmt::format("cannot use '{}' as the output folder: {}", folder.string(), error.code().message()));
  }
}

RunOutcomes SweepJournal::read(Shard shard) const {
  RunOutcomes outcomes(run_count_);
  for (const fs::directory_entry& entry : fs::directory_iterator(path_)) {
    std::ifstream file(entry.path(), std::ios::binary);
    for (std::string line; std::getline(file, line);) {
      const std::string record = line.substr(std::min(checksum_digits, line.size()));
      if (line.starts_with(journal_checksum(record, identity_))) read_record(record, shard, outcomes);
    }
  }
  return outcomes;
}

void SweepJournal::append(std::size_t run, const RunOutcome& outcome) {
  if (!file_) {
    std::random_device chance;
    const fs::path path = path_ / fmt::format("{:08x}{:08x}.log", chance(), chance());
    file_.emplace(path, path);
  }
  const std::string record = format_record(run, outcome);
  file_->stream() << journal_checksum(record, identity_) << record << '\n' << std::flush;
}

}  // namespace locksim

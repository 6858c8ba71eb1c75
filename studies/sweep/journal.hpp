#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>

#include "reports/files/output_file.hpp"
#include "studies/sweep/outcome.hpp"
#include "studies/sweep/plan.hpp"

namespace locksim {

// The finished runs of a sweep, in FOLDER/runs-IDENTITY/. Each process appends to a file of its own, so shards need no
// lock, also on NFS. Each line has a checksum, so one that a kill or a full disk cut short is simply run again.
class SweepJournal {
 public:
  // Throws InputError if the folder holds another sweep.
  SweepJournal(const std::filesystem::path& folder, const SweepPlan& plan);

  // What any process has finished of this share so far.
  RunOutcomes read(Shard shard) const;
  // Once this returns, the run survives the process. Throws InputError if it cannot be written.
  void append(std::size_t run, const RunOutcome& outcome);

 private:
  std::filesystem::path path_;
  std::uint64_t identity_;
  std::size_t run_count_;
  std::optional<OutputFile> file_;
};

}  // namespace locksim

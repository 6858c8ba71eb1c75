#pragma once

#include <cstddef>
#include <iosfwd>

#include "reports/files/output_folder.hpp"
#include "studies/sweep/outcome.hpp"
#include "studies/sweep/plan.hpp"

namespace locksim {

inline constexpr FileKind sweep_page_file{"report.html", R"(<meta name="generator" content="locksim sweep")"};
inline constexpr std::size_t max_page_variants = 50'000;

void write_sweep_page(const SweepPlan& plan, const RunOutcomes& outcomes, std::ostream& out);

}  // namespace locksim

#include "studies/jvm/verify_report.hpp"

#include <fmt/core.h>

#include "reports/text/csv_writer.hpp"
#include "reports/text/phrases.hpp"
#include "reports/text/table.hpp"
#include "scenarios/step_tree.hpp"

namespace locksim {
namespace {

constexpr std::size_t max_rows_of_an_agreement = 200;

std::string header_in_words(const std::optional<SeenHeader>& header) {
  if (!header) return "(not reached)";
  const auto& [state, biased_to, epoch, age, hashed] = header->fields;
  std::string words = state;
  if (!biased_to.empty()) words += " to " + biased_to;
  if (!epoch.empty()) words += ", epoch " + epoch;
  if (!age.empty()) words += ", age " + age;
  if (hashed == "1") words += ", hashed";
  return words;
}

std::string jvm_mark_in_hex(const ComparedHeader& header) {
  return header.jvm ? fmt::format("{:#018x}", header.jvm->mark.bits()) : "";
}

// Thread, label, object and line.
std::vector<std::string> place_of_print(const Scenario& scenario, const step::Print& print,
                                        const ComparedHeader& header) {
  return {scenario.thread_name(header.key.thread), print.label,
          header.model ? scenario.object_name(header.model->object) : scenario.objects[print.object.name].name,
          header.model ? std::to_string(header.model->line) : ""};
}

std::string side_by_side(const Scenario& scenario, const Verification& verification) {
  constexpr auto left = Table::Align::left;
  Table table({{"thread", left},
               {"label", left},
               {"object", left},
               {"line"},
               {"locksim", left},
               {"JVM", left},
               {"JVM's word", left},
               {"", left}});
  const std::vector<const step::Print*> prints = find_steps<step::Print>(scenario);
  std::map<Agreement, std::size_t> rows;
  std::size_t left_out = 0;
  for (const ComparedHeader& header : verification.headers) {
    if (++rows[header.agreement] > max_rows_of_an_agreement) {
      ++left_out;
      continue;
    }
    std::vector<std::string> row = place_of_print(scenario, *prints[header.key.site], header);
    row.insert(row.end(), {header_in_words(header.model), header_in_words(header.jvm), jvm_mark_in_hex(header),
                           std::string(name_of(header.agreement))});
    table.add(std::move(row));
  }
  return table.text() +
         (left_out == 0 ? "" : fmt::format("... and {} more; --out writes all\n", format_count(left_out)));
}

std::string endings_in_words(const Verification& verification) {
  const std::string model = in_words(verification.model_ending);
  const std::string jvm = in_words(verification.jvm_ending);
  switch (verification.ending) {
    case Agreement::same: return fmt::format("The JVM {}, as the simulation does.\n", jvm);
    case Agreement::differs: return fmt::format("The JVM {}, but the simulation {}.\n", jvm, model);
    case Agreement::timing: break;
  }
  return fmt::format("Timing or chance decides how the run ends: the simulation {}, and a run of the JVM {}.\n", model,
                     jvm);
}

std::string verdict_in_words(const Verification& verification) {
  const std::size_t differing = verification.count(Agreement::differs);
  const std::size_t same = verification.count(Agreement::same);
  std::string text;
  if (differing != 0) {
    text = fmt::format("The JVM differs in {} of {}, in each of {}.\n", format_count(differing),
                       counted(same + differing, "header"), counted(verification.jvm_runs, "run"));
  } else if (same != 0) {
    text = fmt::format("The JVM agrees on {0} of {1}.\n", format_count(same), counted(same, "header"));
  }
  if (const std::size_t timing = verification.count(Agreement::timing); timing != 0) {
    text += fmt::format(
        "Not compared: {} that timing or chance decides, and not the rules. A sleep of 30 ms between "
        "the threads' turns settles a race.\n",
        counted(timing, "header"));
  }
  text += endings_in_words(verification);
  if (!verification.passed() && verification.disturbed_runs == verification.jvm_runs) {
    text += "The machine is busy, and woke threads late in every run. Try again when it is idle.\n";
  }
  return text;
}

}  // namespace

std::string verification_text(const Scenario& scenario, const Verification& verification) {
  const std::string table = verification.headers.empty() ? "" : side_by_side(scenario, verification) + '\n';
  return table + verdict_in_words(verification);
}

void write_verification_csv(std::ostream& out, const Scenario& scenario, const Verification& verification) {
  CsvWriter csv(out);
  for (const std::string_view column : {"thread", "label", "object", "line", "agreement", "jvm_varies", "jvm_mark"})
    csv.field(column);
  for (const std::string_view side : {"locksim", "jvm"}) {
    for (const std::string_view column : compared_columns) csv.field(fmt::format("{}_{}", side, column));
  }
  csv.end_row();
  const std::vector<const step::Print*> prints = find_steps<step::Print>(scenario);
  for (const ComparedHeader& header : verification.headers) {
    for (const std::string& cell : place_of_print(scenario, *prints[header.key.site], header)) csv.field(cell);
    csv.field(name_of(header.agreement));
    csv.field(header.jvm_varies ? 1 : 0);
    csv.field(jvm_mark_in_hex(header));
    for (const auto& side : {header.model, header.jvm}) {
      for (const std::string& cell : side.value_or(SeenHeader{}).fields) csv.field(cell);
    }
    csv.end_row();
  }
  csv.flush();
}

}  // namespace locksim

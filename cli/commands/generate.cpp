#include <algorithm>
#include <array>
#include <ostream>

#include <fmt/format.h>

#include "cli/command.hpp"
#include "cli/generated/completion.hpp"
#include "cli/generated/man_page.hpp"
#include "cli/generated/schema.hpp"
#include "scenarios/loading/text.hpp"
#include "support/input_error.hpp"

namespace locksim {
namespace {

struct GeneratedFile {
  std::string_view name;
  std::string (*text)();
};

constexpr auto generated_files = std::to_array<GeneratedFile>({
    {"schema", scenario_schema},
    {"machine-schema", machine_file_schema},
    {"bash", bash_completion},
    {"zsh", zsh_completion},
    {"fish", fish_completion},
    {"man", man_page},
});

std::vector<std::string> generated_names() {
  std::vector<std::string> names(generated_files.size());
  std::ranges::transform(generated_files, names.begin(), &GeneratedFile::name);
  return names;
}

ExitStatus print_generated(const Arguments& arguments, const Console& console) {
  const std::string name = arguments.value("WHAT");
  const auto* const file = std::ranges::find(generated_files, name, &GeneratedFile::name);
  if (file == generated_files.end()) {
    throw InputError(fmt::format("cannot generate {}; the choices are: {}", loading::in_quotes(name),
                                 fmt::join(generated_names(), ", ")));
  }
  console.out << file->text();
  return ExitStatus::done;
}

}  // namespace

Command generate_command() {
  return {.name = "generate",
          .summary = "Print a JSON Schema for editors, a shell's completions or the man page",
          .example = "locksim generate schema > scenario.schema.json",
          .options = {{"WHAT", Option::Takes::value, "", "schema, machine-schema, bash, zsh, fish or man", true,
                       generated_names()}},
          .run = print_generated};
}

}  // namespace locksim

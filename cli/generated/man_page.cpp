#include "cli/generated/man_page.hpp"

#include <fmt/core.h>

#include "cli/command.hpp"

namespace locksim {
namespace {

constexpr std::string_view man_page_form = R"(.TH LOCKSIM 1 "" "locksim {version}" "User Commands"
.nh
.ad l
.SH NAME
locksim \- deterministic simulator of lock contention on the JVM
.SH SYNOPSIS
{synopses}.SY locksim
.RI [ COMMAND ]
.B \-\-help
.YS
.SY locksim
.B \-\-version
.YS
.SH DESCRIPTION
{summary}
A scenario is a YAML file of threads and locks;
.B locksim examples
has some to start from.
.PP
{jvm_flags}
.SH COMMANDS
{commands}.SH EXIT STATUS
{exit_statuses}
.SH FILES
These are under the prefix that locksim was installed in, such as /usr.
.TP
.I share/doc/locksim/
The manual; scenarios.md has every key and step.
.TP
.I share/locksim/
JSON Schemas for editors, and a job script for Slurm.
.SH SEE ALSO
.BR java (1)
)";

std::string as_roff(std::string_view text) {
  std::string roff = text.starts_with('.') ? "\\&" : "";
  for (const char c : text) {
    switch (c) {
      case '-': roff += "\\-"; break;
      case '\\': roff += "\\e"; break;
      case '\'': roff += "\\(aq"; break;
      case '`': roff += "\\(ga"; break;
      default: roff += c;
    }
  }
  return roff;
}

std::string roff_usage(const Option& option) {
  std::string usage = fmt::format(R"(\f{}{}\fR)", option.is_operand() ? 'I' : 'B', as_roff(option.name));
  if (option.value_name.empty()) return usage;
  return fmt::format(R"({}\ \fI{}\fR)", usage, as_roff(option.value_name));
}

std::string roff_synopsis(const Command& command) {
  std::string synopsis = fmt::format(".SY \"locksim {}\"\n", command.name);
  for (const Option& option : command.options) {
    synopsis += option.required ? roff_usage(option) + '\n' : '[' + roff_usage(option) + "]\n";
  }
  if (command.takes_jvm_flags) synopsis += "[\\fIJVM\\ FLAG\\fR]...\n";
  return synopsis + ".YS\n";
}

std::string roff_section(const Command& command) {
  std::string section = fmt::format(".SS {}\n{}.\n", command.name, as_roff(command.summary));
  for (const Option& option : command.options) {
    section += fmt::format(".TP\n{}\n{}.\n", roff_usage(option), as_roff(option.help));
  }
  return section + fmt::format(".TP\nExample:\n{}\n", as_roff(command.example));
}

}  // namespace

std::string man_page() {
  std::string synopses;
  std::string sections;
  for (const Command& command : all_commands()) {
    synopses += roff_synopsis(command);
    sections += roff_section(command);
  }
  return fmt::format(man_page_form, fmt::arg("version", LOCKSIM_VERSION), fmt::arg("synopses", synopses),
                     fmt::arg("summary", as_roff(program_summary)), fmt::arg("jvm_flags", as_roff(jvm_flags_help)),
                     fmt::arg("commands", sections), fmt::arg("exit_statuses", as_roff(exit_status_help)));
}

}  // namespace locksim

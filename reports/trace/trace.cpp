#include "reports/trace/trace.hpp"

#include <cerrno>
#include <fstream>
#include <iomanip>
#include <sstream>
#include <system_error>

#include <fmt/core.h>
#include <xxhash.h>

#include "reports/text/phrases.hpp"

namespace locksim {
namespace {

// Goes up when a record changes its meaning. A new kind of record leaves it as it is: older traces still open.
constexpr int trace_format = 1;
constexpr std::size_t max_trace_bytes = std::size_t{256} << 20;

std::string checksum_record(std::string_view body) {
  return "checksum " + format_digest(XXH64(body.data(), body.size(), 0)) + '\n';
}

void write_source_record(std::ostream& out, std::string_view record, const SourceFile& file) {
  out << record << ' ' << std::quoted(file.name) << ' ' << std::quoted(file.text) << '\n';
}

void read_source_record(std::istream& in, SourceFile& file) { in >> std::quoted(file.name) >> std::quoted(file.text); }

void read_checkpoint_record(std::istream& in, std::vector<Checkpoint>& checkpoints) {
  Checkpoint point{};
  in >> point.events >> std::hex >> point.digest >> std::dec >> point.last.time >> point.last.thread >> point.last.line;
  if (point.events <= (checkpoints.empty() ? 0 : checkpoints.back().events)) in.setstate(std::ios::failbit);
  checkpoints.push_back(point);
}

void read_schedule_record(std::istream& in, Schedule& schedule) {
  std::size_t length = 0;
  in >> length;
  for (Deviation next{}; schedule.size() < length && in >> next.from >> next.step >> next.to;) schedule.push_back(next);
}

void write_schedule_record(std::ostream& out, const Schedule& schedule) {
  out << "schedule " << schedule.size();
  for (const auto& [from, step, to] : schedule) out << "  " << from << ' ' << step << ' ' << to;
  out << '\n';
}

// False for a kind that this release does not know.
bool read_record(std::istream& in, std::string_view kind, Trace& trace) {
  if (kind == "model") {
    in >> trace.model;
  } else if (kind == "scenario") {
    read_source_record(in, trace.source.scenario);
  } else if (kind == "machine") {
    read_source_record(in, trace.source.machine.emplace());
  } else if (kind == "data") {
    SourceFile file;
    read_source_record(in, file);
    trace.source.data_files->add(file);
  } else if (kind == "setting") {
    in >> std::quoted(trace.source.settings.emplace_back());
  } else if (kind == "flag") {
    in >> std::quoted(trace.source.jvm_flags.emplace_back());
  } else if (kind == "schedule") {
    read_schedule_record(in, trace.source.schedule.emplace());
  } else if (kind == "checkpoint") {
    read_checkpoint_record(in, trace.checkpoints);
  } else if (kind == "end") {
    in >> trace.end.events >> std::hex >> trace.end.digest >> std::dec >> trace.end.simulated;
  } else {
    return false;
  }
  return true;
}

// What lies between the signature and the checksum.
std::string_view checked_trace_body(std::string_view text, std::string_view file) {
  if (!text.starts_with(trace_signature)) {
    throw InputError(file, 0, "is not a locksim trace, or is damaged; `locksim run FILE --trace` writes one");
  }
  const std::string_view body = text.substr(0, text.rfind("checksum "));
  if (text.substr(body.size()) != checksum_record(body)) {
    throw InputError(file, 0, "the trace is damaged: it was cut short or changed, and its checksum does not match");
  }
  return body.substr(trace_signature.size());
}

}  // namespace

std::string format_trace(const Trace& trace) {
  std::ostringstream out;
  out.exceptions(std::ios::badbit);  // or a lack of memory would cut the trace short in silence
  out << trace_signature << trace_format << "\nmodel " << trace.model << '\n';
  write_source_record(out, "scenario", trace.source.scenario);
  if (trace.source.machine) write_source_record(out, "machine", *trace.source.machine);
  for (const SourceFile& file : trace.source.data_files->all()) write_source_record(out, "data", file);
  for (const std::string& setting : trace.source.settings) out << "setting " << std::quoted(setting) << '\n';
  for (const std::string& flag : trace.source.jvm_flags) out << "flag " << std::quoted(flag) << '\n';
  if (trace.source.schedule) write_schedule_record(out, *trace.source.schedule);
  for (const auto& [events, digest, last] : trace.checkpoints) {
    out << fmt::format("checkpoint {} {} {} {} {}\n", events, format_digest(digest), last.time, last.thread, last.line);
  }
  out << fmt::format("end {} {} {}\n", trace.end.events, format_digest(trace.end.digest), trace.end.simulated);
  return out.str() + checksum_record(out.view());
}

Trace parse_trace(std::string_view text, std::string_view file) {
  const auto too_new = [file](const std::string& what) {
    return InputError(file, 0, "the trace has " + what + ", which this locksim cannot read; use a later release");
  };
  std::istringstream in{std::string(checked_trace_body(text, file))};
  if (int format = 0; in >> format && format != trace_format) throw too_new(fmt::format("format {}", format));

  Trace trace;
  trace.source.data_files->seal();
  for (std::string kind; kind != "end" && in >> kind;) {
    if (!read_record(in, kind, trace)) throw too_new(fmt::format("a record '{:.40}'", kind));
  }
  if (!in || trace.model == 0 || trace.source.scenario.name.empty()) {
    throw InputError(file, 0, "the trace is damaged: a record is missing or malformed");
  }
  return trace;
}

Trace read_trace(const std::string& path) {
  std::ifstream in(path, std::ios::binary);
  std::string text;
  for (std::string block(std::size_t{64} << 10, '\0'); in;) {
    in.read(block.data(), std::ssize(block));
    if (!in && !in.eof()) break;
    text.append(block, 0, in.gcount());
    if (!text.starts_with(trace_signature)) return parse_trace(text, path);  // refuses it, with no need of the rest
    if (text.size() > max_trace_bytes) throw InputError(path, 0, "is over 256 MiB, the limit for a trace");
  }
  if (!in.eof()) throw InputError(path, 0, "cannot be read as a trace: " + std::generic_category().message(errno));
  return parse_trace(text, path);
}

}  // namespace locksim

#include "cli/console.hpp"

#include <memory>

#include <spdlog/logger.h>
#include <spdlog/sinks/ostream_sink.h>

#include "reports/text/printable.hpp"

namespace locksim {
namespace {

void log_line(std::ostream& err, spdlog::level::level_enum level, std::string_view message) {
  spdlog::logger logger("locksim", std::make_shared<spdlog::sinks::ostream_sink_st>(err));
  logger.set_pattern("%n: %l: %v");
  logger.log(level, printable(message));
}

}  // namespace

void Console::info(std::string_view message) const { log_line(err, spdlog::level::info, message); }
void Console::warn(std::string_view message) const { log_line(err, spdlog::level::warn, message); }
void Console::error(std::string_view message) const { log_line(err, spdlog::level::err, message); }

}  // namespace locksim

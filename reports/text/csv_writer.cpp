#include "reports/text/csv_writer.hpp"

#include <ostream>

namespace locksim {

CsvText::CsvText(std::string_view text) {
  const bool quoted = text.find_first_of(",\"\r\n") != std::string_view::npos;
  const bool looks_like_formula = text.substr(0, 1).find_first_of("=+-@\t\r") == 0;
  if (quoted) encoded_ += '"';
  if (looks_like_formula) encoded_ += '\'';
  for (const char c : text) encoded_.append(c == '"' ? 2 : 1, c);
  if (quoted) encoded_ += '"';
}

void CsvWriter::flush() {
  out_.write(buffer_.data(), static_cast<std::streamsize>(used_));
  used_ = 0;
}

void CsvWriter::make_room_for(std::size_t size) {
  constexpr std::size_t usual_size = std::size_t{128} << 10;
  flush();
  buffer_.resize(std::max(usual_size, size + 1));
}

}  // namespace locksim

#include "reports/terminal/status_line.hpp"

#include <ostream>

namespace locksim {

StatusLine::~StatusLine() {
  if (shown_) show("");
}

void StatusLine::show(std::string_view text) {
  terminal_ << "\r\x1b[K" << text << std::flush;
  shown_ = true;
}

}  // namespace locksim

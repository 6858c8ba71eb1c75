#pragma once

#include <iosfwd>
#include <string_view>

namespace locksim {

// One line of a terminal that is written over and over. It is wiped when this goes.
class StatusLine {
 public:
  explicit StatusLine(std::ostream& terminal) : terminal_(terminal) {}
  StatusLine(const StatusLine&) = delete;
  StatusLine& operator=(const StatusLine&) = delete;
  ~StatusLine();

  void show(std::string_view text);

 private:
  std::ostream& terminal_;
  bool shown_ = false;
};

}  // namespace locksim

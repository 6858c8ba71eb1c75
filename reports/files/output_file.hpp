#pragma once

#include <cstdio>
#include <memory>
#include <ostream>
#include <streambuf>
#include <string>

namespace locksim {

// A new file whose stream throws InputError, with the system's reason, as soon as a write fails.
class OutputFile : private std::streambuf {
 public:
  // `name` is what messages call it.
  OutputFile(const std::string& path, std::string name);

  std::ostream& stream() { return stream_; }
  void close();

 private:
  std::streamsize xsputn(const char* bytes, std::streamsize count) override;
  int overflow(int byte) override;
  int sync() override;
  void check(bool succeeded) const;

  std::string name_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
  std::ostream stream_{this};
};

}  // namespace locksim

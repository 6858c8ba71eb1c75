#include "reports/files/output_file.hpp"

#include <cerrno>
#include <system_error>
#include <utility>

#include "support/input_error.hpp"

namespace locksim {

OutputFile::OutputFile(const std::string& path, std::string name)
    : name_(std::move(name)), file_(std::fopen(path.c_str(), "wbxe"), std::fclose) {
  check(file_ != nullptr);
  stream_.exceptions(std::ios::badbit);  // lets the InputError through
}

void OutputFile::close() { check(std::fclose(file_.release()) == 0); }

std::streamsize OutputFile::xsputn(const char* bytes, std::streamsize count) {
  check(count == 0 || std::fwrite(bytes, count, 1, file_.get()) == 1);
  return count;
}

int OutputFile::overflow(int byte) {
  check(std::fputc(byte, file_.get()) != EOF);
  return byte;
}

int OutputFile::sync() {
  check(std::fflush(file_.get()) == 0);
  return 0;
}

void OutputFile::check(bool succeeded) const {
  if (!succeeded) throw InputError(name_, 0, "cannot be written: " + std::generic_category().message(errno));
}

}  // namespace locksim

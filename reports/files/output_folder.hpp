#pragma once

#include <iosfwd>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace locksim {

// A file that locksim can write. One of that name is taken for locksim's own if its first lines hold the signature.
struct FileKind {
  std::string_view name;
  std::string_view signature;
};

// Files are written under hidden names, and get their own only when all are complete. Until then the folder shows
// what it showed before. Every member throws InputError when the system refuses.
class OutputFolder {
 public:
  // Makes the folder if need be. `kinds` are all that an earlier run may have left there.
  OutputFolder(const std::string& path, std::span<const FileKind> kinds);
  ~OutputFolder();

  // Marks the file of this kind as one to keep, if it is `path`. Returns whether it is.
  bool keep_if_same(const FileKind& kind, const std::string& path);

  // Refuses to replace a file that is not locksim's.
  std::ostream& create(const FileKind& kind);

  // Removes locksim's earlier files, and shows the new ones. The first that was created appears last.
  void commit();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace locksim

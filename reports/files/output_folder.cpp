#include "reports/files/output_folder.hpp"

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <list>
#include <vector>

#include <dirent.h>
#include <sys/file.h>

#include "reports/files/output_file.hpp"
#include "reports/files/removal_on_signal.hpp"
#include "support/input_error.hpp"

namespace locksim {
namespace {

namespace fs = std::filesystem;

using FolderLock = std::unique_ptr<DIR, int (*)(DIR*)>;

// Two runs in one folder would mix their files.
FolderLock make_and_lock_folder(const fs::path& path) {
  std::error_code error;
  fs::create_directories(path, error);
  FolderLock folder(opendir(path.c_str()), closedir);
  if (folder == nullptr) {
    const std::string reason = error ? error.message() : std::generic_category().message(errno);
    throw InputError("cannot use '" + path.string() + "' as the output folder: " + reason);
  }
  if (flock(dirfd(folder.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw InputError(path.string(), 0, "another locksim is writing to this folder; give --out another");
  }
  return folder;
}

fs::path unfinished_path(const fs::path& folder, const FileKind& kind) {
  return folder / (".locksim-unfinished-" + std::string(kind.name) + ".part");
}

std::vector<std::string> unfinished_paths(const fs::path& folder, std::span<const FileKind> kinds) {
  std::vector<std::string> paths;
  for (const FileKind& kind : kinds) paths.push_back(unfinished_path(folder, kind));
  return paths;
}

bool holds_our_file(const fs::path& folder, const FileKind& kind) {
  if (!fs::is_regular_file(fs::symlink_status(folder / kind.name))) return false;
  std::string start(4096, '\0');
  std::ifstream(folder / kind.name, std::ios::binary).read(start.data(), std::ssize(start));
  return start.find(kind.signature) != std::string::npos;
}

}  // namespace

struct OutputFolder::State {
  struct Unfinished {
    Unfinished(const fs::path& folder, const FileKind& of)
        : kind(of), file(unfinished_path(folder, of), folder / of.name) {}
    FileKind kind;
    OutputFile file;
  };

  fs::path path;
  std::vector<FileKind> removable;
  FolderLock lock;
  RemovalOnSignal unfinished_files;
  std::list<Unfinished> newest_first{};
};

OutputFolder::OutputFolder(const std::string& path, std::span<const FileKind> kinds)
    : state_(new State{path,
                       {kinds.begin(), kinds.end()},
                       make_and_lock_folder(path),
                       RemovalOnSignal(unfinished_paths(path, kinds))}) {
  state_->unfinished_files.remove_now();  // those of a run that was killed
}

OutputFolder::~OutputFolder() { state_->unfinished_files.remove_now(); }

bool OutputFolder::keep_if_same(const FileKind& kind, const std::string& path) {
  std::error_code one_is_missing;
  if (!fs::equivalent(state_->path / kind.name, path, one_is_missing)) return false;
  std::erase_if(state_->removable, [&](const FileKind& other) { return other.name == kind.name; });
  return true;
}

std::ostream& OutputFolder::create(const FileKind& kind) {
  std::ostream& stream = state_->newest_first.emplace_front(state_->path, kind).file.stream();
  if (const fs::path target = state_->path / kind.name;
      fs::exists(fs::symlink_status(target)) && !holds_our_file(state_->path, kind)) {
    throw InputError(target.string(), 0,
                     "is in the way, and locksim did not write it; move it, or give --out another folder");
  }
  return stream;
}

void OutputFolder::commit() try {
  const fs::path& folder = state_->path;
  for (State::Unfinished& unfinished : state_->newest_first) unfinished.file.close();
  // All the old go before any new one comes, so the folder never shows parts of two runs.
  for (const FileKind& kind : state_->removable) {
    if (holds_our_file(folder, kind)) fs::remove(folder / kind.name);
  }
  for (const State::Unfinished& unfinished : state_->newest_first) {
    fs::rename(unfinished_path(folder, unfinished.kind), folder / unfinished.kind.name);
  }
} catch (const fs::filesystem_error& error) {
  throw InputError(error.path1().string(), 0, "cannot be replaced: " + error.code().message());
}

}  // namespace locksim

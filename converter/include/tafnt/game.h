// The files of a game folder, found as the game finds them.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "tafnt/error.h"
#include "tafnt/file.h"
#include "tafnt/hpi.h"

namespace tafnt {

/// A notice about one of many files.
struct Report {
  Path file;
  Notice notice;

  bool failed() const { return notice.level == Notice::Level::fault; }
};

class GameFolder {
 public:
  struct File {
    std::string path;  ///< UTF-8, with slashes. Folders are spelt as they were first met.
    Path source;       ///< The loose file, or the archive.
    const Archive* archive = nullptr;
    const Archive::Entry* entry = nullptr;

    /// Whether `path` stays inside a folder, and names no device, on any system.
    bool is_safe() const;
    /// Throws Error, before it reads, if the file has more than `limit` bytes.
    Bytes open(std::size_t limit = max_file_size) const;
  };

  /// Loose files, and then the archives in the game's order. Nothing below `except` counts. One bad
  /// archive does not hide the rest: it is among the reports.
  static GameFolder of_game(const Path& folder, const Path& except = {});
  /// One archive alone, even if the game would ignore it.
  static GameFolder of_archive(const Path& archive);

  /// The copy that the game would load, by its path in lower case.
  const std::map<std::string, File>& files() const { return files_; }
  /// In any letter case; null if there is none.
  const File* find(std::string_view path) const;

  bool has_archives() const { return !archives_.empty(); }
  const std::vector<Report>& reports() const { return reports_; }

 private:
  void add(File file);
  void add_archive(const Path& file, bool as_the_game);

  std::vector<std::unique_ptr<Archive>> archives_;
  std::map<std::string, File> files_;
  std::map<std::string, std::string> folders_;  ///< Their spellings, by their lower case.
  std::vector<Report> reports_;
};

}  // namespace tafnt

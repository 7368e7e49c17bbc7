// Names, folders and what is in them.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "tafnt/file.h"

namespace tafnt {

/// The extension in lower case, without its dot.
std::string extension_of(const Path& path);

/// A file's name without its folder and extension, which for x.pcf.gz is x.
std::string base_name(const Path& path);

/// The name of the folder that holds `path`, which may be the current one.
std::string folder_name(const Path& path);

/// Makes a folder and its parents, as needed.
void make_folder(const Path& path);

void remove_file(const Path& path);

bool is_present(const Path& path);
bool is_folder(const Path& path);

/// Whether `path` is there, and is neither a regular file nor a folder.
bool is_stream(const Path& path);

/// 0 for anything but a regular file.
std::uint64_t size_of(const Path& path);

/// Whether both exist, and are one file or folder.
bool is_same(const Path& first, const Path& second);

/// Whether `path`, which need not exist, leads to somewhere below `folder`.
bool is_inside(const Path& path, const Path& folder);

struct Listing {
  std::vector<Path> files;                         ///< Relative to the folder, and sorted.
  std::vector<std::pair<Path, Error>> unreadable;  ///< Folders, each with the reason.
};

/// The regular files at any depth below `folder`. Hidden names and the folder `except` are passed
/// over. Each link to a folder is followed once, unless it leads back up.
Listing list_files(const Path& folder, const Path& except = {});

/// To the game, names that differ only in letter case are one file. This keeps them so on a disk
/// that would hold both.
class Spellings {
 public:
  /// `path`, with each missing name spelt as a twin that is there or was asked for before.
  Path of(const Path& path);

 private:
  /// For each folder, its names by their lower case.
  std::map<Path, std::map<std::string, Path>> folders_;
};

}  // namespace tafnt

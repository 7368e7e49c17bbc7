// Brings a translation to the game, and checks one that is there.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tafnt/extend.h"
#include "tafnt/game.h"

namespace tafnt {

/// A report on a translation. A file inside an archive is named ARCHIVE/PATH.
struct Finding : Report {
  /// "missing letter", "wrong letter", "0xFF", "% fields", "length", "& span", "lost ;", "syntax",
  /// "encoding" or "file"; and among notes and warnings "no value", "twice", "new name" and
  /// "look-alike".
  std::string_view kind = "file";
  /// What tells it from others of its kind, in a few words; may be empty.
  std::string gist = {};
};

using Findings = std::vector<Finding>;

/// One for each kind: the first, with a few words on the rest. Those about files are all kept.
Findings summed_up(const Findings& findings);

/// Checks a language's values in Translate.tdf, and its briefings, against the fonts that draw
/// them. Without `wanted_page`, the text is in the one that localize() noted for it, or for a
/// retail language in Windows-1252, or else in that of the fonts. Throws Error if `name` is not one
/// word of ASCII.
Findings check_language(const Path& folder, std::string_view name,
                        const CodePage* wanted_page = nullptr);

struct LocalizeOptions {
  std::string language;
  /// The default is the first Windows page that holds the text.
  const CodePage* codepage = nullptr;
  decltype(ExtendOptions::donor) donor;
  /// A folder below the texts that is to be passed over.
  Path except;
};

struct Localization {
  struct File {
    std::string path;  ///< In the game's folder, with slashes.
    Bytes content;
  };

  /// The fonts, the briefings and Translate.tdf. Empty if any finding is a fault.
  std::vector<File> files;
  Findings findings;

  const CodePage* codepage = nullptr;
  std::optional<std::uint8_t> stand_in;  ///< The byte that the text has for the letter at 0xFF.
  std::size_t fonts = 0;
  std::size_t values = 0;
  std::size_t briefings = 0;
  std::vector<Path> used;    ///< The files of the texts that were read,
  std::vector<Path> unused;  ///< and the others, relative to their folder.
};

/// Makes the files that let `game` show `texts`: a .tdf, or a folder with a translate.tdf and a
/// briefs-LANGUAGE folder at any depth, in UTF-8. It writes nothing. Throws as check_language().
Localization localize(const Path& game, const Path& texts, const LocalizeOptions& options);

}  // namespace tafnt

// The table of formats. Loading, saving, the program's options and GIMP's file types all go by it.
#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "shape/request.h"
#include "tafnt/bytes.h"
#include "tafnt/error.h"

namespace tafnt {

struct Format {
  enum Trait : unsigned {
    text = 1,           ///< It may go to a terminal.
    in_game = 2,        ///< The game reads it, and so takes its name in any letter case.
    in_gimp = 4,        ///< The plug-in opens and exports it.
    other_uses = 8,     ///< Many files with this extension are not fonts.
    by_character = 16,  ///< It can hold more glyphs than a font of ours has slots.
    shaded = 32,        ///< It can hold a menu font.
    only_shaded = 64,   ///< It can hold no other.
  };

  /// In lower case, with spaces between. A format that is written has one.
  std::string_view extensions;
  std::string_view name;  ///< For Origin::format, unless the reader knows better.
  const char* title;      ///< Reads well after "a".
  const char* mime_type;
  unsigned traits;

  /// Whether the file is of this format. It should be quick, and need not look for damage.
  bool (*sniff)(ByteView file);
  /// Puts glyphs in slots, and leaves fitting them to the caller.
  Typeface (*read)(ByteView file, const Request& request, Notices& notices);
  /// Null for a format that is only read.
  Bytes (*write)(const Typeface& face, Notices& notices);

  bool is(Trait trait) const { return (traits & trait) != 0; }

  /// What a font must become to be written so; none if any will do.
  std::optional<Tones> tones() const {
    if (is(only_shaded)) return Tones::palette;
    return is(shaded) ? std::nullopt : std::optional(Tones::ink);
  }
};

std::span<const Format> formats();

/// The game's .fnt, whose reader also explains any file that no format claims.
const Format& fnt_format();

/// The first format that claims the file, or null.
const Format* identify(ByteView file);

/// By an extension in any letter case; null if there is none.
const Format* format_named(std::string_view extension);

/// Whether a file of that name and content is meant as a font. A font's extension is believed, so
/// that a damaged font is reported.
bool is_font_file(std::string_view extension, const std::function<ByteView()>& content);

/// As load_typeface(), for a file that must be of this format.
Typeface load_as(const Format& format, ByteView file, Notices& notices,
                 const LoadOptions& options = {});

}  // namespace tafnt

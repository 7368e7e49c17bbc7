// How the library reports. It never prints or exits: it throws Error and appends to Notices.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tafnt {

/// Where in a file something is.
struct Place {
  enum class Unit { none, byte, line, cell };

  Unit unit = Unit::none;
  std::uint64_t value = 0;

  static Place byte(std::uint64_t offset) { return {Unit::byte, offset}; }
  /// Lines count from 1; 0 is no place.
  static Place line(std::uint64_t number) { return {number ? Unit::line : Unit::none, number}; }
  /// A grid cell, by its slot in the font.
  static Place cell(int slot) { return {Unit::cell, static_cast<std::uint64_t>(slot)}; }
};

/// A way out that each program offers in its own terms: an option, or a dialog.
struct Remedy {
  enum Kind {
    none,
    salvage,        ///< Load with OnDamage::salvage.
    new_strip,      ///< The same for a grid, and give the y offset again.
    redraw,         ///< The same for a grid with paint in its gutters.
    cut_sheet,      ///< Cut a plain picture into glyphs.
    fit_glyph,      ///< Move a glyph's ink to the left of its cell.
    codepage,       ///< Name a code page: `value`, if that is not empty.
    own_page,       ///< Name the font's own page, `value`, so that its bytes stay.
    size,           ///< Name a size.
    face,           ///< Name a face.
    scale,          ///< Name a factor by which to enlarge.
    control_codes,  ///< List the control codes among the codes.
    clip,           ///< Load with Fit::clip.
    fewer_codes,    ///< Take fewer codes.
    listed_codes,   ///< List the codes that a donor is to replace.
    donor,          ///< Name a font to take glyphs from.
    extend,         ///< Build the font's missing letters.
    localize,       ///< Have the game's files made from UTF-8 texts.
    raw_text,       ///< Take the text as bytes of the font's code page.
    force,          ///< Insist on writing the file.
    convert,        ///< Load the file as the font that it is.
    extract,        ///< Take the fonts out of the archive.
  };

  Kind kind = none;
  std::string_view value = {};  ///< Of static storage.
};

/// The one exception type. what() gives the cause.
class Error : public std::runtime_error {
 public:
  enum class Kind {
    wrong_format,  ///< The input is some other kind of file.
    damaged,       ///< The input is of this format, but broken.
    refused,       ///< The job would lose something or pass a limit.
    bad_value,     ///< A colour, code list or code page is misspelt.
    system,        ///< A file could not be read or written.
  };

  Error(Kind kind, Place place, const std::string& what, Remedy remedy = {})
      : runtime_error(what), kind_(kind), place_(place), remedy_(remedy) {}
  Error(Kind kind, const std::string& what, Remedy remedy = {})
      : Error(kind, Place{}, what, remedy) {}

  Kind kind() const { return kind_; }
  Place place() const { return place_; }
  Remedy remedy() const { return remedy_; }

 private:
  Kind kind_;
  Place place_;
  Remedy remedy_;
};

/// Something the user should hear of, though the job went on.
struct Notice {
  enum class Level {
    note,     ///< A choice that was made.
    warning,  ///< Something was left out or changed.
    fault,    ///< The input, as it is, would misbehave in the game.
  };

  Level level = Level::warning;
  Place place;
  std::string text;
  Remedy remedy = {};
};

struct Notices : std::vector<Notice> {
  void note(std::string text, Place place = {}, Remedy remedy = {}) {
    push_back({Notice::Level::note, place, std::move(text), remedy});
  }
  void warn(std::string text, Place place = {}, Remedy remedy = {}) {
    push_back({Notice::Level::warning, place, std::move(text), remedy});
  }
  void fault(std::string text, Place place = {}, Remedy remedy = {}) {
    push_back({Notice::Level::fault, place, std::move(text), remedy});
  }
  void fault(const Error& error) { fault(error.what(), error.place(), error.remedy()); }
};

/// "FILE:LINE: TEXT", "FILE: byte N: TEXT" or "FILE: cell 0x41: TEXT", safe to show anywhere.
std::string describe(std::string_view file, Place place, std::string_view text);

}  // namespace tafnt

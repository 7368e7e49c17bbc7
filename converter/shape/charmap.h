// Decides which glyph of a source font goes in which slot.
#pragma once

#include <array>
#include <functional>
#include <string>

#include "shape/request.h"
#include "tafnt/error.h"

namespace tafnt {

/// Where a font that is stored by character has its placeholder.
inline constexpr char32_t placeholder_character = 0xFFFD;

/// What a source font says about its codes.
struct Repertoire {
  std::string charset = {};          ///< Such as "ISO8859-2"; empty if it does not say.
  bool has_wide_codes = false;       ///< Any above 255.
  bool outline = false;              ///< Its codes always mean characters, never the game's bytes.
  bool native = false;               ///< tafnt wrote it.
  const CodePage* stored = nullptr;  ///< The page that tafnt noted in it.
  std::size_t count = 0;             ///< Of its glyphs.
  std::function<bool(char32_t)> has = {};  ///< Asked only of codes up to 0xFFFF.
};

class CharMap {
 public:
  static constexpr std::int32_t none = -1;

  CharMap(Repertoire source, const Request& request);

  /// The code page of the result.
  const CodePage& page() const { return *page_; }

  /// The source's code for the glyph of a slot, or none.
  std::int32_t code_of(int slot) const { return codes_[slot]; }

  /// How many of the source's glyphs have no slot.
  std::size_t left_out() const;

  /// Tells what became of the charset, and of the glyphs that were left out. Throws Error, with
  /// `charset_place`, if no code has a glyph.
  void report(const Typeface& face, const Request& request, Place charset_place,
              Notices& notices) const;

 private:
  void map_characters();
  void map_bytes(const CodePage* from);
  const CodePage* fuller_page() const;

  Repertoire source_;
  bool unicode_ = false;
  bool unknown_ = false;                    ///< The source's charset is none of ours.
  const CodePage* recoded_from_ = nullptr;  ///< Set if nobody asked for the recoding.
  const CodePage* page_ = nullptr;
  std::array<std::int32_t, slot_count> codes_;
};

/// The bytes that are neither control codes nor holes.
CodeSet printable_codes(const CodePage& page);

/// Takes away what a foreign font would draw for a tab, a CR and the like. A bitmap font may well
/// have icons at the other control codes, and keeps those.
void drop_control_glyphs(Typeface& face, Notices& notices);

/// Names the `listed` codes that have no glyph. Throws Error if the font has none at all.
void report_absent(const Typeface& face, const CodeSet& listed, Notices& notices);

/// For a font that is to get more glyphs: one that names another page is recoded, and any other
/// keeps its bytes.
void give_codepage(Typeface& face, const CodePage& page, Notices& notices);

/// Moves each glyph to the byte that `page` has for its character. A raw font keeps its bytes.
/// Returns the old codes of the glyphs that are lost.
CodeSet recode(Typeface& face, const CodePage& page);

}  // namespace tafnt

// Decides which glyph of a source font goes in which slot.
#pragma once

#include <array>
#include <functional>
#include <string>
#include <vector>

#include "bdf/font.h"
#include "tafnt/error.h"
#include "tafnt/font.h"

namespace tafnt {

/// What a source font says about its codes.
struct SourceCharset {
  std::string name;                  ///< Such as "ISO8859-2"; empty if it does not say.
  bool has_wide_codes = false;       ///< Any above 255.
  bool outline = false;              ///< Its codes always mean characters, never the game's bytes.
  const CodePage* stored = nullptr;  ///< From _TA_CODEPAGE.
};

/// A source's glyph for each slot, or null.
using Selection = std::array<const bdf::Glyph*, slot_count>;

class CharMap {
 public:
  struct Link {
    std::int32_t code;  ///< In the source.
    int slot;
    bool fallback;  ///< Used only if the slot's proper code is absent.
  };

  /// `asked` is the user's code page, or null.
  CharMap(SourceCharset source, const CodePage* asked);

  /// The code page of the result.
  const CodePage& page() const { return *page_; }

  /// Sorted by code.
  const std::vector<Link>& links() const { return links_; }

  /// Of two glyphs with one code, takes the later.
  Selection select(const bdf::Font& source, Notices& notices) const;

  /// Tells that `count` of the source's glyphs have no slot, and names a code page that would hold
  /// more of the codes for which `has` is true.
  void report_left_out(std::size_t count, const std::function<bool(char32_t)>& has,
                       Notices& notices) const;

  [[noreturn]] void refuse_empty(Place place) const;

 private:
  void link_characters();

  SourceCharset source_;
  bool unicode_ = false;
  bool unknown_ = false;  ///< Recoding was asked for, but the source's charset is none of ours.
  const CodePage* page_ = nullptr;
  std::vector<Link> links_;
};

/// The code page that _TA_CODEPAGE names, or null. Throws Error for an unknown one.
const CodePage* stored_codepage(const bdf::Font& source);

}  // namespace tafnt

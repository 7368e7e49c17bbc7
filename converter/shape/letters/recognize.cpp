#include "shape/letters/recognize.h"

#include <zlib.h>

#include <algorithm>

#include "core/accents.h"
#include "core/strings.h"
#include "shape/letters/recipes.h"

namespace tafnt::letters {
namespace {

struct RetailGlyph {
  std::uint32_t fingerprint;
  char32_t character;
};

constexpr RetailGlyph retail_glyphs[] = {
#include "shape/letters/retail_glyphs.inc"
};

constexpr int first_upper = 0x7F;

using Shown = std::array<char32_t, code_count>;

Stock ascii_of(const Typeface& face) {
  Stock stock;
  for (int code = ' '; code < first_upper; ++code) {
    if (face.glyphs[code]) stock[code] = face.glyphs[code];
  }
  return stock;
}

bool is_hollow_box(const Art& art) {
  const Rect inside{art.left() + 1, art.top() + 1, art.right() - 1, art.bottom() - 1};
  return !inside.empty() && art == Art(art.box()).without(inside);
}

class Recognizer {
 public:
  explicit Recognizer(const Typeface& face) : face_(face) {
    std::ranges::copy(face.codepage->characters, shown_.begin());
  }

  Shown recognize() && {
    const CodeSet upper = face_.codes() & code_range(first_upper, code_count - 1);
    const CodeSet known = by_fingerprint(upper);
    // In a retail font that we know, any other glyph is its user's.
    constexpr std::size_t enough = 20;
    if (known.count() < enough && (upper & ~known).any()) by_shape(upper & ~known);
    return shown_;
  }

 private:
  CodeSet by_fingerprint(const CodeSet& codes) {
    return codes_where([&](int code) {
      if (!codes[code]) return false;
      const std::uint32_t print = fingerprint(face_.glyphs[code], code);
      const auto* const found =
          std::ranges::lower_bound(retail_glyphs, print, {}, &RetailGlyph::fingerprint);
      if (found == std::end(retail_glyphs) || found->fingerprint != print) return false;
      shown_[code] = found->character;
      return true;
    });
  }

  void by_shape(CodeSet open) {
    workshop_.emplace(face_, ascii_of(face_), Fit::clip);
    for (int code = 0; code < code_count; ++code) {
      if (open[code]) arts_[code] = workshop_->art_of(face_.glyphs[code]);
    }
    open &= ~boxes(open);
    open &= ~dos_letters(open);
    western_glyphs(open);
  }

  /// One glyph may resemble a letter by chance, so it takes most of an alphabet to tell its page.
  static bool is_most_of(const CodeSet& found, const CodeSet& possible) {
    constexpr std::size_t alphabet = 8;
    return found.count() >= alphabet && found.count() * 4 >= possible.count() * 3;
  }

  CodeSet dos_letters(const CodeSet& open) {
    constexpr int last_letter = 0xA5;
    constexpr int inverted_exclamation = 0xA1;  // Too like the í that DOS has there.
    constexpr int spanish_capital = 0xA6;       // Retail fonts have an Á there.
    const CodePage& dos = *find_codepage(437);
    const CodeSet possible = codes_where([&](int code) {
      return open[code] && code <= last_letter && code != inverted_exclamation &&
             find_accented(dos.characters[code]);
    });
    const CodeSet alike = codes_where(
        [&](int code) { return possible[code] && is_accented(code, dos.characters[code]); });
    const bool is_alphabet = is_most_of(alike, possible);
    return codes_where([&](int code) {
      if (!open[code]) return false;
      const char32_t old = code == spanish_capital ? U'Á' : dos.characters[code];
      if (!alike[code] && (code != spanish_capital || !is_accented(code, old))) return false;
      // Some fonts have only a few of these, each a copy of the letter at its Windows byte.
      const auto twin = default_codepage().encode(old);
      const bool is_copy = twin && arts_[code].with_left(0) == arts_[*twin].with_left(0);
      const bool is_old = is_copy || (is_alphabet && !is_own(code, old) &&
                                      !is_better(code, default_codepage().characters[code], old));
      if (is_old) shown_[code] = old;
      return is_old;
    });
  }

  void western_glyphs(const CodeSet& open) {
    const auto& western = default_codepage().characters;
    // Only where the two pages have other base letters can a glyph tell which it belongs to.
    const CodeSet telling = codes_where([&](int code) {
      const Accented* parts = find_accented(western[code]);
      return open[code] && parts && code >= 0xC0 && !serves(base_of(shown_[code]), parts->base);
    });
    const CodeSet told = codes_where([&](int code) {
      return telling[code] && is_accented(code, western[code]) && !is_own(code, western[code]);
    });
    // Pages as close as the Turkish one have few such bytes, and then all must tell.
    const bool is_close = telling.any() && told == telling &&
                          (open & code_range(0xC0, 0xFF)).count() > 8 * telling.count();
    if (!is_most_of(told, telling) && !is_close) return;
    for (int code = first_upper; code < code_count; ++code) {
      if (open[code] && (is_accented(code, western[code]) || is_plausible(code, western[code]))) {
        shown_[code] = western[code];
      }
    }
  }

  /// The placeholder, or a rectangle that several codes have and no letter of ASCII.
  CodeSet boxes(const CodeSet& open) {
    const CodeSet found = codes_where([&](int code) {
      if (!open[code] || !is_hollow_box(arts_[code])) return false;
      const auto is_twin = [&](const Shape& other) {
        return same_drawing(other, face_.glyphs[code]);
      };
      const auto glyphs = std::span(face_.glyphs);
      if (std::ranges::any_of(glyphs.subspan('!', first_upper - '!'), is_twin)) return false;
      return is_twin(glyphs[placeholder_slot]) || std::ranges::count_if(glyphs, is_twin) > 2;
    });
    for (int code = 0; code < code_count; ++code) {
      shown_[code] = found[code] ? no_character : shown_[code];
    }
    return found;
  }

  static char32_t base_of(char32_t letter) {
    const Accented* parts = find_accented(letter);
    return parts ? parts->base : letter;
  }

  /// How like a glyph is to the base of an accented letter, with something above it or below.
  double likeness_to_base(int code, const Accented& parts) {
    const Art& art = arts_[code];
    Art base = workshop_->art_of(parts.base == 'i' ? U'ı' : parts.base);
    if (base.empty() || (base.bottom() > 0 && art.bottom() <= 0)) return 0;
    if (parts.accent == accent::cedilla || parts.accent == accent::ogonek) {
      return art.bottom() > 0 ? likeness(base, art.rows(art.top(), 0)) : 0;
    }
    double best = 0;
    const int most_cut = base.top() < workshop_->small().top ? 3 : 1;
    for (int cut = 0; cut <= most_cut && art.top() < base.top() + cut + 1; ++cut) {
      const Art body = art.rows(base.top() + cut, art.bottom());
      if (body.top() == art.top()) continue;
      const int width = std::abs(body.width() - base.width()) > 2 ? base.width() : body.width();
      const Art cut_base = base.sized(width, base.height() - cut, workshop_->small().pen);
      best = std::max(best, likeness(body, cut_base));
    }
    return best;
  }

  double likeness_to(int code, char32_t character) {
    const Accented* parts = find_accented(character);
    return parts ? likeness_to_base(code, *parts)
                 : likeness(arts_[code], workshop_->art_of(character));
  }

  bool is_accented(int code, char32_t letter) {
    constexpr double alike = 0.62;
    return find_accented(letter) && likeness_to(code, letter) >= alike;
  }

  bool is_better(int code, char32_t one, char32_t other) {
    return likeness_to(code, one) >= likeness_to(code, other);
  }

  /// Whether a glyph is at least as like the character of its own byte as `other`.
  bool is_own(int code, char32_t other) {
    return is_better(code, face_.codepage->characters[code], other);
  }

  /// Whether a glyph of a Western font can be the letter or sign that Windows-1252 has at its byte.
  bool is_plausible(int code, char32_t character) {
    const Art& art = arts_[code];
    const Kit& small = workshop_->small();
    const auto among = [&](std::u32string_view set) { return set.find(character) != set.npos; };
    if (find_accented(character) || is_control(character)) return false;
    if (character == 0xA0) return art.empty();
    if (among(U"¨¯´ˆ˜‘’“”°ª¹²³º™")) return art.bottom() <= -small.height / 4;
    if (among(U"¸‚„…")) return art.top() >= -small.height / 2 - 1;
    if (among(U"–—\u00AD·•¬")) return art.height() <= small.height - 1;
    constexpr double own = 0.6;
    if (likeness_to(code, face_.codepage->characters[code]) >= own) return false;
    constexpr double alike = 0.35;
    // A stroke may be a column off, so both are blurred.
    return !is_letter(character) ||
           likeness(art.smeared(1), workshop_->art_of(character).smeared(1)) >= alike;
  }

  const Typeface& face_;
  Shown shown_{};
  std::optional<Workshop> workshop_;
  std::array<Art, code_count> arts_;
};

}  // namespace

std::array<char32_t, code_count> shown_characters(const Typeface& face) {
  // A foreign font says what its glyphs are, and in a raw one they are no characters at all.
  if (face.origin.native && !face.codepage->is_raw()) return Recognizer(face).recognize();
  Shown shown{};
  std::ranges::copy(face.codepage->characters, shown.begin());
  return shown;
}

bool serves(char32_t shown, char32_t wanted) {
  return shown == wanted || alike_of(wanted).find(shown) != std::u32string_view::npos;
}

std::uint32_t fingerprint(const Shape& glyph, int code) {
  const Shape ink = reboxed(glyph, ink_of(glyph));
  const auto low = [](int value) { return static_cast<std::uint8_t>(value); };
  const std::array head{low(code), low(ink.advance), low(ink.mask.width())};
  uLong sum = 0;
  for (const ByteView part : {ByteView(head), ink.mask.bits(), ByteView(ink.shades)}) {
    if (!part.empty()) sum = crc32(sum, part.data(), static_cast<uInt>(part.size()));
  }
  return static_cast<std::uint32_t>(sum);
}

}  // namespace tafnt::letters

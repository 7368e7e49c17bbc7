#include "bdf/reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "rows.h"
#include "scanner.h"

namespace bdf {
namespace {

/// Enough of a word to know it by, in a message.
std::string_view excerpt(std::string_view word) { return word.substr(0, 40); }

/// Strips the quotes from a property's value. Inside them a doubled quote stands for one.
std::string unquote(std::string_view text) {
  text.remove_prefix(1);
  if (const auto last = text.rfind('"'); last != std::string_view::npos) {
    text = text.substr(0, last);
  }
  std::string plain;
  for (std::size_t i = 0; i < text.size(); ++i) {
    plain += text[i];
    if (text.substr(i, 2) == "\"\"") ++i;
  }
  return plain;
}

/// Counts the glyphs that share an oddity, for one warning about all of them.
struct Tally {
  std::size_t count = 0;
  std::uint32_t first_line = 0;

  void add(std::uint32_t line) {
    if (count++ == 0) first_line = line;
  }
  void report(std::string_view what, std::vector<Warning>& warnings) const {
    if (count == 0) return;
    const std::string others = count > 1 ? fmt::format(" (and in {} more)", count - 1) : "";
    warnings.push_back({first_line, fmt::format("in this glyph{}, {}", others, what)});
  }
};

class Reader {
 public:
  Reader(std::string_view text, const Filter& keeps) : in_(text), keeps_(keeps) {}

  Font read(std::vector<Warning>& warnings) && {
    in_.keep_comments(&font_.comments);
    if (in_.first_line().key != key("STARTFONT")) fail("a BDF font begins with STARTFONT");
    const Word after_header = read_header();
    in_.keep_comments(nullptr);
    read_glyphs(after_header);
    padded_.report("bits are set outside the BBX width; they are padding, not ink", warnings);
    no_advance_.report("DWIDTH is missing; the BBX width stands in for it", warnings);
    for (Word word = in_.next_line(); !word.text.empty(); word = in_.next_line()) {
      if (word.key != key("STARTCHAR")) continue;
      warnings.push_back({in_.line(), "the glyphs from here on follow ENDFONT and are not read"});
      break;
    }
    return std::move(font_);
  }

 private:
  [[noreturn]] void fail(const std::string& what) const { throw Error(in_.line(), what); }

  [[noreturn]] void fail_cut(const Glyph& glyph) const {
    fail(fmt::format("the file ends inside the glyph that starts on line {}; it was cut short",
                     glyph.line));
  }

  [[noreturn]] void fail_range(std::string_view what, int low, int high, std::int64_t value) const {
    fail(fmt::format("{} is {}{}; it must be from {} to {}", what, value,
                     value < 0 && low == 0 ? ", which is negative" : "", low, high));
  }

  [[noreturn]] void fail_word(std::string_view what) {
    const std::string_view word = in_.word().text;
    if (in_.unread().empty()) fail(fmt::format("the file ends in {}; it was cut short", what));
    fail(fmt::format("{} must be a whole number, not \"{}\"", what, excerpt(word)));
  }

  [[gnu::always_inline]] int number(std::string_view what, int low, int high) {
    const auto value = in_.number();
    if (!value) fail_word(what);
    if (*value < low || *value > high) fail_range(what, low, high, *value);
    return static_cast<int>(*value);
  }

  int dwidth() { return number("DWIDTH", 0, max_metric); }

  Box box() {
    return {number("the box's width", 0, max_metric), number("the box's height", 0, max_metric),
            number("the box's x offset", -max_metric, max_metric),
            number("the box's y offset", -max_metric, max_metric)};
  }

  /// "ENCODING -1 65" is code 65 of an encoding that is not the standard one.
  std::int32_t code() {
    constexpr int most = std::numeric_limits<int>::max();
    const int standard = number("ENCODING", std::numeric_limits<int>::min(), most);
    if (standard >= 0) return standard;
    const std::int64_t other = in_.number().value_or(unencoded);
    return other >= 0 && other <= most ? static_cast<std::int32_t>(other) : unencoded;
  }

  void check_depth() {
    if (const auto bits = in_.number(); bits > 1) {
      fail(fmt::format("this is a grey-scale font, with {} bits a pixel; save it with 1", *bits));
    }
  }

  /// Returns the first word that is not the header's. No count or section mark is relied on.
  Word read_header() {
    for (;;) {
      const Word word = in_.next_line();
      switch (word.key) {
        case key(""):
        case key("STARTCHAR"):
        case key("ENDFONT"):
        case key("BITMAP"):
          return word;
        case key("FONT"):
          if (font_.name.empty()) font_.name = in_.rest();
          break;
        case key("SIZE"):
          read_size();
          break;
        case key("BITS_PER_PIXEL"):
          check_depth();
          break;
        case key("FONTBOUNDINGBOX"):
          font_.bounds = box();
          break;
        case key("DWIDTH"):
          font_advance_ = dwidth();
          break;
        case key("CHARS"):
          promised_ = std::max<std::int64_t>(in_.number().value_or(0), 0);
          break;
        case key("STARTPROPERTIES"):
        case key("ENDPROPERTIES"):
          break;
        default:
          read_property(word.text);
      }
    }
  }

  void read_size() {
    const auto points = in_.number();
    if (!points) in_.word();
    font_.size = static_cast<int>(std::clamp<std::int64_t>(points.value_or(0), 0, max_metric));
    in_.word();  // The two resolutions.
    in_.word();
    check_depth();
  }

  void read_property(std::string_view name) {
    // Such a line is the run-on of a string, or noise that could be written back as a keyword.
    if (std::ranges::any_of(name, [](unsigned char c) { return c > '~'; })) return;
    if (font_.properties.size() == max_properties) {
      fail(fmt::format("the font has more than {} properties, the limit", max_properties));
    }
    Property property{std::string(name), {}, false, in_.line()};
    for (char& c : property.name) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 32) : c;
    const std::string_view value = in_.rest();
    property.quoted = value.starts_with('"');
    property.value = property.quoted ? unquote(value) : value;
    font_.properties.push_back(std::move(property));
  }

  void read_glyphs(Word word) {
    // CHARS may lie, but the length of the text cannot.
    constexpr std::size_t shortest_glyph = 40;
    font_.glyphs.reserve(std::min<std::size_t>(promised_, in_.unread().size() / shortest_glyph));
    font_.bitmaps.reserve(in_.unread().size() / 2);

    bool whole = true;
    for (; !word.text.empty(); word = in_.next_line()) {
      switch (word.key) {
        case key("ENDFONT"):
          return;
        case key("STARTCHAR"):
          do {
            read_glyph();
          } while (in_.next_line_is("STARTCHAR"));
          whole = true;
          break;
        case key("ENCODING"):
        case key("BITMAP"):
          fail(fmt::format("{} stands outside a glyph; STARTCHAR is missing", word.text));
        default:
          whole = false;
      }
    }
    if (count_ == 0) fail("the file ends before its first glyph; it was cut short");
    if (count_ < promised_) {
      fail(fmt::format("the file ends after {} of its {} glyphs; it was cut short", count_,
                       promised_));
    }
    if (!whole) fail("the file ends in the middle of a keyword; it was cut short");
  }

  void read_glyph() {
    Glyph glyph{.box = {}, .line = in_.line()};
    std::optional<int> advance = font_advance_;
    std::optional<std::int32_t> own_code;
    std::optional<Box> own_box;
    if (in_.next_line_is("ENCODING")) own_code = code();
    in_.next_line_is("SWIDTH");
    if (in_.next_line_is("DWIDTH")) advance = dwidth();
    if (in_.next_line_is("BBX")) own_box = box();
    bool has_bitmap = in_.next_line_is("BITMAP");
    for (bool has_ended = false; !has_bitmap && !has_ended;) {
      switch (in_.next_line().key) {
        case key("ENCODING"):
          own_code = code();
          break;
        case key("DWIDTH"):
          advance = dwidth();
          break;
        case key("BBX"):
          own_box = box();
          break;
        case key("BITMAP"):
          has_bitmap = true;
          break;
        case key("ENDCHAR"):
          has_ended = true;
          break;
        case key("STARTCHAR"):
        case key("ENDFONT"):
          fail(fmt::format("the glyph that starts on line {} has no ENDCHAR", glyph.line));
        case key(""):
          fail_cut(glyph);
        default:
          break;
      }
    }
    if (!own_code || !own_box) {
      fail(fmt::format("the glyph that starts on line {} has no {}", glyph.line,
                       own_code ? "BBX" : "ENCODING"));
    }
    glyph.code = *own_code;
    glyph.box = *own_box;
    if (!advance) no_advance_.add(glyph.line);
    glyph.advance = advance.value_or(glyph.box.width);

    ++count_;
    const bool is_kept = !keeps_ || keeps_(glyph.code);
    const std::span<std::uint8_t> rows = is_kept ? font_.add(glyph) : scratch(glyph.box);
    if (has_bitmap) {
      read_rows(glyph, rows);
    } else if (!rows.empty()) {
      fail(fmt::format("the glyph that starts on line {} has no BITMAP", glyph.line));
    }
  }

  std::span<std::uint8_t> scratch(const Box& box) {
    const std::size_t size = box.stride() * box.height;
    if (scratch_.size() < size) scratch_.resize(size);
    return {scratch_.data(), size};
  }

  /// Reads up to and including ENDCHAR.
  void read_rows(const Glyph& glyph, std::span<std::uint8_t> rows) {
    const std::size_t stride = glyph.box.stride();
    const int height = rows.empty() ? 0 : glyph.box.height;
    bool padded = false;
    int y = rows.empty() ? 0 : read_tidy_rows(in_, glyph.box, rows.data());
    if (y == height && in_.next_line_is("ENDCHAR")) return;
    for (;; ++y) {
      const Word word = in_.next_line();
      if (word.key == key("ENDCHAR")) {
        if (y >= height) break;
        fail(fmt::format("too few rows: the bitmap has {} and its BBX says {}", y, height));
      }
      if (in_.unread().empty()) fail_cut(glyph);
      if (word.key == key("STARTCHAR") || word.key == key("ENDFONT")) {
        fail(fmt::format("the glyph that starts on line {} has no ENDCHAR", glyph.line));
      }
      if (!is_hex(word.text) || !in_.rest().empty()) {
        fail(fmt::format("the bitmap row that begins \"{}\" is not a hexadecimal number",
                         excerpt(word.text)));
      }
      if (y < height) {
        padded |= decode_row(word.text, glyph.box, rows.subspan(y * stride, stride));
      } else if (!rows.empty() || word.text.find_first_not_of('0') != std::string_view::npos) {
        // Editors do give an empty box a blank row.
        fail(fmt::format("too many rows: the bitmap's BBX says {}", height));
      }
    }
    if (padded) padded_.add(glyph.line);
  }

  /// Returns whether a bit outside the box was set.
  bool decode_row(std::string_view digits, const Box& box, std::span<std::uint8_t> row) const {
    if (digits.size() * 4 < static_cast<std::size_t>(box.width)) {
      fail(fmt::format("the bitmap row \"{}\" is too short for a BBX width of {}", excerpt(digits),
                       box.width));
    }
    std::ranges::fill(row, 0);
    unsigned outside = 0;
    for (std::size_t i = 0; i < digits.size(); ++i) {
      const unsigned bits = hex_value(digits[i]) << (i % 2 == 0 ? 4 : 0);
      if (i / 2 < row.size()) {
        row[i / 2] |= bits;
      } else {
        outside |= bits;
      }
    }
    outside |= row.back() & padding_mask(box);
    row.back() &= ~padding_mask(box);
    return outside != 0;
  }

  Scanner in_;
  const Filter& keeps_;
  Font font_;
  std::vector<std::uint8_t> scratch_;
  std::uint64_t count_ = 0;
  std::optional<int> font_advance_;
  std::uint64_t promised_ = 0;
  Tally padded_;
  Tally no_advance_;
};

}  // namespace

bool is_bdf(std::string_view text) {
  constexpr std::size_t longest_preamble = 1 << 16;
  return Scanner(text.substr(0, longest_preamble)).first_line().key == key("STARTFONT");
}

Font read(std::string_view text, std::vector<Warning>& warnings, const Filter& keeps) {
  return Reader(text, keeps).read(warnings);
}

}  // namespace bdf

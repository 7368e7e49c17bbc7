#include "tafnt/check.h"

#include "model/message.h"
#include "tafnt/fnt.h"
#include "tafnt/unicode.h"

namespace tafnt {
namespace {

/// Follows a text character by character, and reports each dropped one once.
class TextChecker {
 public:
  TextChecker(const Font& font, Notices& findings) : font_(font), findings_(findings) {}

  Place place() const { return Place::line(line_); }

  void take(char32_t character) {
    line_ += character == '\r' || (character == '\n' && !after_return_);
    after_return_ = character == '\r';
    indenting_ = character == '\r' || character == '\n' ||
                 (indenting_ && (character == '\t' || character == ' '));
    if (seen_[character] || (indenting_ && character == '\t')) return;
    seen_[character] = true;
    if (character != '\r' && character != '\n') check(character);
  }

 private:
  void check(char32_t character) {
    const auto code = font_.codepage->encode(character);
    std::string text;
    if (character == '\0') {
      text = "the game would end the text at a NUL (U+0000)";
    } else if (!code && is_combining_accent(character)) {
      text = fmt::format(
          "the game would drop {}; save the text with each accent and its letter as one character "
          "(NFC)",
          character_name(character));
    } else if (!code) {
      text = fmt::format("the game would drop {}: code page {} lacks it", character_name(character),
                         font_.codepage->name);
    } else if (!font_.glyphs[*code]) {
      text = fmt::format("the game would drop {}: the font has no glyph {}",
                         character_name(character), slot_name(*code));
    }
    if (!text.empty()) findings_.fault(text, place());
  }

  static constexpr std::size_t character_count = 0x110000;

  const Font& font_;
  Notices& findings_;
  std::vector<bool> seen_ = std::vector<bool>(character_count);
  std::uint64_t line_ = 1;
  bool after_return_ = false;
  bool indenting_ = true;  ///< Tabs that indent a line are the file's layout, not its text.
};

}  // namespace

void check_font(const Font& font, Notices& findings) {
  try {
    write_fnt(font);
  } catch (const Error& error) {
    findings.fault(error.what(), error.place());
  }
  if (!font.glyphs[' ']) {
    findings.fault("there is no space (0x20), so the game would run words together");
  }
  if (const CodeSet missing = code_range('!', '~') & ~font.codes(); missing.any()) {
    std::string shapes;
    for (char code = '!'; code <= '~'; ++code) shapes.append(missing[code] ? 1 : 0, code);
    findings.note(
        fmt::format("printable ASCII is missing: {} ({})", shapes, format_codes(missing)));
  }
}

void check_text(const Font& font, ByteView text, TextEncoding encoding, Notices& findings) {
  if (text.empty()) findings.warn("the text is empty");
  TextChecker checker(font, findings);
  if (encoding == TextEncoding::codepage) {
    for (const std::uint8_t code : text) checker.take(font.codepage->decode(code));
    return;
  }
  std::string_view rest = as_text(text);
  if (rest.starts_with("\xEF\xBB\xBF")) rest.remove_prefix(3);
  while (!rest.empty()) {
    const std::u32string piece = take_utf8(rest);
    if (piece.empty()) {
      throw Error(Error::Kind::damaged, checker.place(),
                  fmt::format("the text is not UTF-8 (byte 0x{:02X}); save it as UTF-8, or give "
                              "--raw-text if it is already in the game's code page",
                              as_bytes(rest)[0]));
    }
    for (const char32_t character : piece) checker.take(character);
  }
}

}  // namespace tafnt

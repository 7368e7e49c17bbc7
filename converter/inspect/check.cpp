#include "tafnt/check.h"

#include "core/message.h"
#include "core/strings.h"
#include "draw/spelling.h"
#include "formats/plain_text.h"
#include "formats/signature.h"
#include "formats/table.h"
#include "tafnt/load.h"
#include "tafnt/save.h"

namespace tafnt {
namespace {

/// Follows a text character by character, and reports each dropped or wrong one once.
class TextChecker {
 public:
  TextChecker(const Typeface& face, TextEncoding encoding, Notices& findings)
      : face_(face), speller_(face), encoding_(encoding), findings_(findings) {}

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
    const auto byte = face_.codepage->encode(character);
    const auto [code, lack, shown] = encoding_ == TextEncoding::codepage && byte
                                         ? speller_.of_byte(*byte)
                                         : speller_.of_character(character);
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
                         face_.codepage->name);
    } else if (lack == Spelling::glyph) {
      text = fmt::format("the game would {} {}: the font has no glyph {}",
                         shown.empty() ? "drop" : "draw a box for", character_name(character),
                         slot_name(*code));
    } else if (lack == Spelling::likeness) {
      text = fmt::format("the game would draw {} as {}, which the font has at {}",
                         character_name(character), shown, slot_name(*code));
    } else if (code == end_of_message) {
      findings_.warn(ends_a_message(character), place(), {Remedy::localize});
    }
    if (text.empty() || ++faults_ > max_listed_characters + 1) return;
    if (faults_ > max_listed_characters) {
      text = fmt::format("more than {} characters would go wrong; the rest are not listed",
                         max_listed_characters);
    }
    findings_.fault(text, place());
  }

  static constexpr std::size_t character_count = 0x110000;

  const Typeface& face_;
  Speller speller_;
  TextEncoding encoding_;
  Notices& findings_;
  std::size_t faults_ = 0;
  std::vector<bool> seen_ = std::vector<bool>(character_count);
  std::uint64_t line_ = 1;
  bool after_return_ = false;
  bool indenting_ = true;  ///< Tabs that indent a line are the file's layout, not its text.
};

}  // namespace

void check_font(const Typeface& face, Notices& findings) {
  try {
    save_font(face, face.is_menu() ? "gaf" : "fnt", findings);
  } catch (const Error& error) {
    findings.fault(error);
  }
  if ((face.codes() & (code_range('0', '9') | code_range('A', 'Z') | code_range('a', 'z')))
          .none()) {
    findings.fault("there is no ASCII letter or digit, so the game's text would vanish");
  }
  if (!face.drawn(' ')) {
    findings.fault("there is no space (0x20), so the game would run words together");
  }
  if (const CodeSet missing = code_range('!', '~') & ~face.codes(); missing.any()) {
    std::string shapes;
    for (char code = '!'; code <= '~'; ++code) shapes.append(missing[code] ? 1 : 0, code);
    findings.note(
        fmt::format("printable ASCII is missing: {} ({})", shapes, format_codes(missing)));
  }
}

std::optional<Typeface> check_file(ByteView file, std::string_view extension, LoadOptions options,
                                   Notices& findings) {
  options.on_damage = OnDamage::salvage;  // So that all damage is listed, not only the first.
  try {
    Typeface face = load_typeface(file, findings, options);
    const Format* named = format_named(extension);
    if (named && named->is(Format::in_game) && face.origin.format != named->name) {
      findings.fault(fmt::format("the game would take this for a {}, but its format is {}",
                                 named->name, face.origin.format),
                     {}, {Remedy::convert});
    }
    check_font(face, findings);
    return face;
  } catch (const Error& error) {
    findings.fault(error);
    return std::nullopt;
  }
}

void check_text(const Typeface& face, ByteView text, TextEncoding encoding, Notices& findings) {
  if (text.empty()) findings.warn("the text is empty");
  if (is_wide_text(text)) {
    return findings.fault("the text is UTF-16 or UTF-32; save it as UTF-8", Place::line(1));
  }
  TextChecker checker(face, encoding, findings);
  if (encoding == TextEncoding::codepage) {
    const auto mojibake = find_mojibake(as_text(text), *face.codepage);
    if (mojibake) text = text.first(mojibake->offset);
    for (const std::uint8_t code : text) checker.take(face.codepage->decode(code));
    if (mojibake) findings.fault(mojibake->text, checker.place());
    return;
  }
  std::string_view rest = as_text(text);
  if (rest.starts_with(byte_order_mark)) rest.remove_prefix(byte_order_mark.size());
  while (!rest.empty()) {
    const std::u32string piece = take_utf8(rest);
    if (piece.empty()) {
      return findings.fault(
          fmt::format("the text is not UTF-8 (byte 0x{:02X}); save it as UTF-8", as_bytes(rest)[0]),
          checker.place(), {Remedy::raw_text});
    }
    for (const char32_t character : piece) checker.take(character);
  }
}

}  // namespace tafnt

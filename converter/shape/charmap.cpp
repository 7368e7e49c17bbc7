#include "shape/charmap.h"

#include <algorithm>
#include <utility>

#include "core/message.h"
#include "core/shapes.h"
#include "core/strings.h"

namespace tafnt {
namespace {

constexpr int latin1_number = 28591;

}  // namespace

CharMap::CharMap(Repertoire source, const Request& request) : source_(std::move(source)) {
  const std::string name = fold_case(source_.charset);
  const CodePage* own = find_codepage(name);
  const bool latin1 = own && own->number == latin1_number;
  const bool vague = latin1 || name.empty() || name.find("ascii") != std::string::npos ||
                     name.starts_with("iso646");
  const CodePage* asked = request.codepage;
  if (!asked && request.joins && request.joins->codepage->is_chosen()) {
    asked = request.joins->codepage;
  }
  const bool keeps_bytes = asked && asked->is_raw();
  unicode_ = name.find("10646") != std::string::npos || name.starts_with("unicode") ||
             (vague && source_.has_wide_codes) ||
             (latin1 && (asked ? !keeps_bytes : source_.outline));
  // Latin-1 fonts often fill 0x80-0x9F as Windows-1252 does, so that is the better label.
  if (latin1) own = nullptr;

  page_ = source_.stored ? source_.stored : &default_codepage();
  if (unicode_) {
    // A base that holds just what its .fnt would is taken as that .fnt is.
    map_characters();
    if (!asked || (request.is_base && source_.native && left_out() == 0)) return;
    page_ = asked;
    map_characters();
  } else if (own) {
    page_ = asked ? asked : source_.stored ? source_.stored : find_codepage(own->windows);
    if (!request.codepage && page_ != own) recoded_from_ = own;
    map_bytes(keeps_bytes ? nullptr : own);
  } else {
    unknown_ = !keeps_bytes && !source_.stored && (!vague || (asked && asked->is_chosen()));
    if (request.codepage || unknown_) page_ = request.codepage ? asked : find_codepage("raw");
    map_bytes(nullptr);
  }
}

void CharMap::map_characters() {
  map_bytes(nullptr);
  for (int slot = 0; slot < code_count; ++slot) {
    const char32_t character = page_->characters[slot];
    codes_[slot] = source_.has(character) ? static_cast<std::int32_t>(character) : none;
    if (codes_[slot] != none || character <= 0xFF || source_.outline) continue;
    // Many "Unicode" bitmap fonts have a Windows-1252 character at its byte value. But a code that
    // the page has a byte for, such as its hole 0x81, stands only for itself.
    const auto misplaced = default_codepage().encode(character);
    if (misplaced && !page_->encode(*misplaced) && source_.has(*misplaced)) {
      codes_[slot] = *misplaced;
    }
  }
}

/// Without `from`, each byte stays.
void CharMap::map_bytes(const CodePage* from) {
  for (int slot = 0; slot < code_count; ++slot) {
    const auto byte = static_cast<std::uint8_t>(slot);
    const auto code = from ? from->encode(page_->decode(byte)) : byte;
    codes_[slot] = code && source_.has(*code) ? *code : none;
  }
  const bool has_placeholder = !source_.outline && source_.has(placeholder_character);
  codes_[placeholder_slot] = has_placeholder ? std::int32_t{placeholder_character} : none;
}

std::size_t CharMap::left_out() const {
  const std::size_t mapped = slot_count - std::ranges::count(codes_, none);
  return source_.count - std::min(mapped, source_.count);
}

/// A Windows page that would hold an alphabet more, or most of what was left out.
const CodePage* CharMap::fuller_page() const {
  // Nearly any outline font would fill some other page.
  if (!unicode_ || source_.outline) return nullptr;
  const auto letters = [&](const CodePage& page) {
    return std::ranges::count_if(page.characters,
                                 [&](char32_t c) { return is_letter(c) && source_.has(c); });
  };
  constexpr std::size_t alphabet = 20;
  auto most = letters(*page_) + static_cast<int>(std::min(alphabet, left_out() / 2));
  const CodePage* best = nullptr;
  for (const CodePage& page : codepages()) {
    const auto holds = page.number == page.windows ? letters(page) : 0;
    if (holds <= most) continue;
    best = &page;
    most = holds;
  }
  return best;
}

void CharMap::report(const Typeface& face, const Request& request, Place charset_place,
                     Notices& notices) const {
  const std::string_view charset = source_.charset;
  const auto is_mapped = [](std::int32_t code) { return code != none; };
  if (std::none_of(codes_.begin(), &codes_[code_count], is_mapped)) {
    throw Error(Error::Kind::refused, charset_place,
                fmt::format("no glyph of this font has a byte{}; its charset is {}",
                            page_->is_raw() ? "" : fmt::format(" in {}", page_->name),
                            charset.empty() ? "not stated" : charset));
  }
  if (recoded_from_) {
    notices.note(fmt::format("recoded from {} to {}", recoded_from_->name, page_->name), {},
                 {Remedy::own_page, recoded_from_->name});
  }
  if (unknown_ && (face.codes() & code_range(0x80, 0xFF)).any()) {
    notices.warn(
        fmt::format("the font's charset ({}) is not a known one, so its bytes are kept "
                    "as they are and only labelled {}",
                    charset.empty() ? "none" : charset, page_->name));
  }
  if (left_out() == 0 || request.codes) return;
  Notice notice{source_.outline ? Notice::Level::note : Notice::Level::warning,
                {},
                fmt::format("left out {} with no byte in {}", counted(left_out(), "glyph"),
                            unknown_ ? "the font's charset" : page_->name)};
  if (const CodePage* fuller = request.joins ? nullptr : fuller_page()) {
    notice.text += fmt::format("; {} has more of its letters", fuller->name);
    notice.remedy = {Remedy::codepage, fuller->name};
  }
  notices.push_back(std::move(notice));
}

CodeSet printable_codes(const CodePage& page) {
  return codes_where(
      [&](int code) { return !is_control(page.characters[code]) && !page.is_hole(code); });
}

void drop_control_glyphs(Typeface& face, Notices& notices) {
  const bool is_raw = face.codepage->is_raw();
  const CodeSet dropped = codes_where([&](int code) {
    const bool is_meant =
        face.origin.outline ? is_control(face.codepage->characters[code]) && (!is_raw || code < ' ')
                            : (code == '\t' || code == '\r') && !is_raw;
    return is_meant && !ink_of(face.glyphs[code]).empty();
  });
  if (dropped.none() || dropped == face.codes()) return;
  for (int code = 0; code < code_count; ++code) {
    if (dropped[code]) face.glyphs[code] = {};
  }
  notices.note(fmt::format("left out the control codes {}, which would show in the game's text",
                           format_codes(dropped)),
               {}, {Remedy::control_codes});
}

void report_absent(const Typeface& face, const CodeSet& listed, Notices& notices) {
  // A range may well span a hole of the code page, for which no font has a glyph.
  const bool empty = face.codes().none();
  const CodeSet absent =
      listed & ~face.codes() & (empty ? listed : printable_codes(*face.codepage));
  if (absent.none()) return;
  const std::string text =
      fmt::format("the font has no glyph for {} in {}", format_codes(absent), face.codepage->name);
  if (empty) throw Error(Error::Kind::refused, text);
  notices.warn(text);
}

void give_codepage(Typeface& face, const CodePage& page, Notices& notices) {
  const CodePage& own = *face.codepage;
  if (!own.is_chosen() || page.is_raw() || &own == &page) {
    face.codepage = &page;
    return;
  }
  const CodeSet lost = recode(face, page);
  notices.push_back({lost.any() ? Notice::Level::warning : Notice::Level::note,
                     {},
                     fmt::format("recoded from {} to {}, which has no byte for {}", own.name,
                                 page.name, counted(lost.count(), "glyph"))});
}

CodeSet recode(Typeface& face, const CodePage& page) {
  const CodePage& old = *std::exchange(face.codepage, &page);
  CodeSet lost;
  if (&old == &page || old.is_raw() || page.is_raw()) return lost;
  std::vector<Shape> moved(slot_count);
  for (int code = 0; code < code_count; ++code) {
    if (const auto byte = page.encode(old.characters[code])) {
      moved[*byte] = std::move(face.glyphs[code]);
    } else {
      lost[code] = static_cast<bool>(face.glyphs[code]);
    }
  }
  moved[placeholder_slot] = std::move(face.glyphs[placeholder_slot]);
  face.glyphs = std::move(moved);
  face.origin.left_out += lost.count();
  return lost;
}

}  // namespace tafnt

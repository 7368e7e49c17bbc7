#include "import/charmap.h"

#include <algorithm>

#include "formats/bdf_dialect.h"
#include "model/message.h"
#include "tafnt/unicode.h"

namespace tafnt {
namespace {

constexpr int latin1_number = 28591;

/// Where many "Unicode" fonts have a Windows-1252 character: at its byte value.
std::optional<std::uint8_t> misplaced_code(char32_t character) {
  return character > 0xFF ? default_codepage().encode(character) : std::nullopt;
}

}  // namespace

CharMap::CharMap(SourceCharset source, const CodePage* asked) : source_(std::move(source)) {
  const CodePage* own = find_codepage(source_.name);
  const bool latin1 = own && own->number == latin1_number;
  const bool vague = latin1 || source_.name.empty() || fold_case(source_.name).starts_with("ascii");
  const bool recode = asked ? !asked->is_raw() : source_.outline;
  unicode_ = names_unicode(source_.name) || (vague && source_.has_wide_codes) || (latin1 && recode);

  // Latin-1 fonts often fill 0x80-0x9F as Windows-1252 does, so that is the better label.
  if (latin1) own = nullptr;
  page_ = asked ? asked : source_.stored;
  if (!page_) page_ = own && !recode ? own : &default_codepage();

  if (unicode_) {
    link_characters();
  } else {
    unknown_ = asked && recode && !own;
    for (int slot = 0; slot < code_count; ++slot) {
      const auto byte = static_cast<std::uint8_t>(slot);
      const auto code = recode && own ? own->encode(page_->decode(byte)) : byte;
      if (code) links_.push_back({*code, slot, false});
    }
  }
  if (!source_.outline) links_.push_back({placeholder_character, placeholder_slot, false});
  std::ranges::sort(links_, {}, &Link::code);
}

void CharMap::link_characters() {
  for (const std::uint8_t slot : page_->char_order) {
    const char32_t character = page_->decode(slot);
    links_.push_back({static_cast<std::int32_t>(character), slot, false});
    // A code that the page has a byte for, such as its hole 0x81, stands only for itself.
    const auto code = source_.outline ? std::nullopt : misplaced_code(character);
    if (code && !page_->encode(*code)) links_.push_back({*code, slot, true});
  }
}

Selection CharMap::select(const bdf::Font& source, Notices& notices) const {
  Selection proper{};
  Selection fallback{};
  std::string twice;
  Place first_twice;
  int twice_count = 0;
  for (const bdf::Glyph& glyph : source.glyphs) {
    const auto link = std::ranges::lower_bound(links_, glyph.code, {}, &Link::code);
    if (link == links_.end() || link->code != glyph.code) continue;
    const bdf::Glyph*& chosen = (link->fallback ? fallback : proper)[link->slot];
    constexpr int most_listed = 8;
    if (chosen && twice_count++ < most_listed) {
      if (twice.empty()) first_twice = Place::line(glyph.line);
      twice += fmt::format("{}{} on lines {} and {}", twice.empty() ? "" : "; ", glyph.code,
                           chosen->line, glyph.line);
    }
    chosen = &glyph;
  }
  if (twice_count != 0) {
    notices.warn(fmt::format("{} defined twice, and the later glyph wins: {}",
                             counted(twice_count, "code"), twice),
                 first_twice);
  }

  for (int slot = 0; slot < code_count; ++slot) {
    if (!proper[slot]) proper[slot] = fallback[slot];
  }
  const auto present = [](const bdf::Glyph* glyph) { return glyph != nullptr; };
  if (unknown_ && std::any_of(&proper[0x80], &proper[code_count], present)) {
    notices.warn(
        fmt::format("the font's charset ({}) is not a known one, so its bytes are "
                    "kept as they are and only labelled {}",
                    source_.name.empty() ? "none" : source_.name, page_->name));
  }
  return proper;
}

void CharMap::report_left_out(std::size_t count, const std::function<bool(char32_t)>& has,
                              Notices& notices) const {
  if (count == 0) return;
  std::string text = fmt::format(
      "left out {} with no byte in {}", counted(static_cast<std::int64_t>(count), "glyph"),
      unicode_ || source_.name.empty() || find_codepage(source_.name) ? page_->name
                                                                      : "the font's charset");
  if (unicode_ && has) {
    const auto held = [&](const CodePage& page) {
      // Control codes are no gain.
      return std::ranges::count_if(page.characters,
                                   [&](char32_t c) { return c >= 0xA0 && has(c); });
    };
    const CodePage* best = page_;
    auto most = held(*page_);
    for (const CodePage& page : codepages()) {
      const auto holds = held(page);
      if (holds <= most) continue;
      best = &page;
      most = holds;
    }
    if (best != page_) {
      text += fmt::format("; --codepage {} would hold {} more", best->name, most - held(*page_));
    }
  }
  notices.push_back({source_.outline ? Notice::Level::note : Notice::Level::warning, {}, text});
}

void CharMap::refuse_empty(Place place) const {
  throw Error(Error::Kind::refused, place,
              fmt::format("no glyph of this font has a byte in {}; its charset is {}", page_->name,
                          source_.name.empty() ? "not stated" : source_.name));
}

const CodePage* stored_codepage(const bdf::Font& source) {
  const bdf::Property* stored = source.find(property::codepage);
  if (!stored) return nullptr;
  if (const CodePage* page = find_codepage(stored->value)) return page;
  throw Error(Error::Kind::damaged, Place::line(stored->line),
              fmt::format("{} names no known code page: \"{}\"; correct it, or give --codepage",
                          stored->name, stored->value));
}

}  // namespace tafnt

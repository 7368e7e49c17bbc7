#include "tafnt/extend.h"

#include <unordered_set>

#include "core/menu.h"
#include "core/message.h"
#include "core/strings.h"
#include "shape/charmap.h"
#include "shape/donor.h"
#include "shape/letters/recognize.h"

namespace tafnt {
namespace {

/// Letters of one alphabet must differ. Across alphabets they may well be the same.
int alphabet_of(char32_t letter) { return letter < 0x370 ? 0 : letter < 0x400 ? 1 : 2; }

class Extender {
 public:
  Extender(Typeface& face, const ExtendOptions& options)
      : face_(face), page_(*face.codepage), options_(options) {
    const auto shown = letters::shown_characters(face);
    right_ = codes_where([&](int code) {
      return face.glyphs[code] && letters::serves(shown[code], page_.characters[code]);
    });
    const CodeSet upper = code_range(0x80, code_count - 1);
    pending_ = printable_codes(page_) &
               (options.codes ? *options.codes & (upper | ~right_) : upper & ~right_);

    // A glyph at its own byte comes first, unless it is to be built anew.
    letters::Stock stock;
    for (const CodeSet& codes : {right_ & ~pending_, face.codes() & ~right_}) {
      for (int code = ' '; code < code_count; ++code) {
        if (codes[code]) stock.try_emplace(shown[code], face.glyphs[code]);
      }
    }
    for (int code = 0; code < code_count; ++code) {
      if (!pending_[code]) claim_look(face.glyphs[code], code);
    }
    workshop_.emplace(face, std::move(stock), options.fit);
  }

  Extension extend(Notices& notices) && {
    for (int code = 0; code < code_count; ++code) {
      if (pending_[code]) build(code);
    }
    // What cannot be built stays if it is right. A wrong glyph is worse than none.
    result_.missing = pending_ & ~right_;
    for (int code = 0; code < code_count; ++code) {
      if (result_.missing[code]) face_.glyphs[code] = {};
    }
    if (options_.donor && result_.missing.any()) take_from_donor(notices);
    make_room();
    return result_;
  }

 private:
  /// What a letter must not share with another: its alphabet, its ink and the rows of that.
  std::optional<std::size_t> look_of(const Shape& glyph, int code) const {
    const char32_t letter = page_.characters[code];
    if (!glyph.mask || !is_letter(letter)) return std::nullopt;
    const Shape ink = reboxed(glyph, ink_of(glyph));
    const std::hash<std::string_view> hash;
    std::size_t look = hash(as_text(ink.mask.bits())) ^ hash(as_text(ink.shades));
    for (const int value : {ink.top, ink.mask.width(), ink.mask.height(), alphabet_of(letter)}) {
      look = look * 1021 + value;
    }
    return ink.mask ? std::optional(look) : std::nullopt;
  }

  /// Returns false if another letter has the same look.
  bool claim_look(const Shape& glyph, int code) {
    const std::optional<std::size_t> look = look_of(glyph, code);
    return !look || looks_.insert(*look).second;
  }

  void build(int code) {
    constexpr int most_wider = 3;
    std::optional<letters::Made> made = workshop_->make(page_.characters[code]);
    for (int wider = 1; made && !claim_look(made->glyph, code) && made->way != letters::Way::own &&
                        wider <= most_wider;
         ++wider) {
      made = workshop_->make(page_.characters[code], wider);
    }
    if (!made) return;
    CodeSet* const by_way[] = {&result_.moved, &result_.copied, &result_.accented, &result_.built};
    by_way[static_cast<int>(made->way)]->set(code);
    face_.glyphs[code] = std::move(made->glyph);
    pending_.reset(code);
  }

  void take_from_donor(Notices& notices) {
    Request request;
    request.codes = result_.missing;
    request.matches_strokes = true;
    Typeface donor = options_.donor(face_, request);
    request.joins = &face_;
    Notices rows_added;  // They are taken away again.
    adapt_donor(donor, request, options_.fit == Fit::grow ? notices : rows_added);
    result_.donated = donor.codes();
    result_.missing &= ~result_.donated;
    const int ascent = face_.ascent;
    const int descent = face_.descent;
    take_glyphs(face_, std::move(donor));
    for (int code = 0; code < code_count; ++code) {
      if (result_.donated[code]) face_.glyphs[code] = workshop_->squeezed(face_.glyphs[code]);
    }
    add_rows(face_, ascent - face_.ascent, descent - face_.descent);
  }

  void make_room() {
    if (options_.fit != Fit::grow) return;
    if (face_.is_menu()) return settle_menu_rows(face_);
    Rect all{0, -face_.ascent, 1, face_.descent};
    for (const Shape& glyph : face_.glyphs) all = all | ink_of(glyph);
    add_rows(face_, -all.top - face_.ascent, all.bottom - face_.descent);
  }

  Typeface& face_;
  const CodePage& page_;
  const ExtendOptions& options_;
  CodeSet right_;    ///< The codes whose glyphs showed their own characters.
  CodeSet pending_;  ///< Those that are still to be filled.
  std::unordered_set<std::size_t> looks_;
  std::optional<letters::Workshop> workshop_;
  Extension result_;
};

std::string summary_of(const Extension& result, const CodePage& page) {
  std::string ways;
  for (const auto& [codes, way] : {std::pair{&result.moved, "moved"},
                                   {&result.copied, "look-alikes"},
                                   {&result.accented, "accented"},
                                   {&result.built, "built"},
                                   {&result.donated, "from the donor"}}) {
    if (codes->any()) append_item(ways, fmt::format("{} {}", codes->count(), way));
  }
  std::string missing;
  for (int code = 0; code < code_count; ++code) {
    if (result.missing[code]) append_item(missing, to_utf8(char32_t{page.characters[code]}), " ");
  }
  return fmt::format("for {}: {}; {}", page.name, ways.empty() ? "nothing added" : ways,
                     missing.empty() ? "nothing is missing" : "still missing: " + missing);
}

}  // namespace

Extension extend_font(Typeface& face, Notices& notices, const ExtendOptions& options) {
  if (face.codepage->is_raw()) {
    throw Error(Error::Kind::refused, "the bytes of a raw font stand for no letters",
                {Remedy::codepage});
  }
  const Extension result = Extender(face, options).extend(notices);
  const bool lacks_letters = (result.missing & codes_where([&](int code) {
                                return is_letter(face.codepage->characters[code]);
                              })).any();
  notices.push_back({lacks_letters ? Notice::Level::warning : Notice::Level::note,
                     {},
                     summary_of(result, *face.codepage),
                     {lacks_letters && !options.donor ? Remedy::donor : Remedy::none}});
  return result;
}

}  // namespace tafnt

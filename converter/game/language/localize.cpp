#include "tafnt/localize.h"

#include <algorithm>

#include "core/message.h"
#include "core/strings.h"
#include "draw/spelling.h"
#include "formats/plain_text.h"
#include "game/fonts.h"
#include "game/language/audit.h"
#include "game/language/encode.h"
#include "game/language/sources.h"
#include "game/language/table.h"
#include "io/paths.h"
#include "tafnt/load.h"
#include "tafnt/save.h"

namespace tafnt {
namespace language {
namespace {

/// All fonts are held at once. Those of the retail game have well under a million pixels.
constexpr std::int64_t max_font_area = 100'000'000;

std::int64_t area_of(const Typeface& face) {
  std::int64_t area = 0;
  for (const Shape& glyph : face.glyphs) {
    area += std::int64_t{glyph.mask.width()} * glyph.mask.height();
  }
  return area;
}

class Localizer {
 public:
  Localizer(const Path& folder, const LocalizeOptions& options)
      : folder_(folder), game_(GameFolder::of_game(folder)), options_(options) {}

  Localization run(const Path& texts) && {
    passages_ = read_sources(texts, options_, result_, log_);
    use_look_alikes(passages_, log_);
    result_.codepage = options_.codepage ? options_.codepage : &best_page(passages_);
    encode(passages_, page(), log_);
    extend_fonts();
    add_stand_in();
    add_table();
    const Remedy remedy{options_.donor ? Remedy::none : Remedy::donor};
    audit(passages_, {page(), cast(), game_, true, remedy}, log_);
    add_fonts();
    add_briefings();
    if (log_.has_faults()) result_.files.clear();
    result_.findings = log_.take();
    return std::move(result_);
  }

 private:
  struct GameFont {
    const GameFolder::File* file;
    Typeface face;
  };

  const CodePage& page() const { return *result_.codepage; }

  /// A font in any other folder is one that the game never loads in this language.
  bool is_loaded(const std::string& path) const {
    const std::string folder = fold_case(path.substr(0, path.rfind('/')));
    return folder == "fonts" || folder == "anims" ||
           folder == "fonts-" + fold_case(options_.language);
  }

  void extend_fonts() {
    const FoundFonts found = fonts_in(game_, folder_);
    for (const Report& report : found.reports) log_.add(report);
    std::int64_t area = 0;
    for (const FoundFont& font : found.fonts) {
      if (area > max_font_area) break;
      if (!is_loaded(font.path)) continue;
      const GameFolder::File* file = game_.find(font.path);
      try {
        Notices unheard;  // The audit names what is missing, if the text needs it.
        Typeface face = load_base(font.content, unheard, {.codepage = &page()});
        extend_font(face, unheard, {.donor = options_.donor});
        area += area_of(face);
        fonts_.push_back({file, std::move(face)});
      } catch (const Error& error) {
        log_.add({label_of(*file),
                  {Notice::Level::warning, error.place(),
                   fmt::format("left as it is: {}", error.what())}});
      }
    }
    if (area <= max_font_area) return;
    log_.fault("file", folder_, 0,
               fmt::format("the fonts pass the limit of {} pixels in all", max_font_area));
    fonts_.clear();
  }

  Cast cast() {
    Cast cast;
    if (fonts_.empty() && log_.has_faults()) return cast;
    for (const Role& role : roles) {
      const GameFolder::File* file = file_for(role, game_, folder_, options_.language, log_);
      const auto font = std::ranges::find(fonts_, file, &GameFont::file);
      if (font != fonts_.end()) {
        cast.emplace(&role, font->face);
      } else if (file) {
        log_.fault("file", label_of(*file), 0,
                   "the language needs this font, which cannot be read");
      }
    }
    if (cast.empty()) {
      log_.fault("file", folder_, 0, "this folder has none of the fonts that draw the game's text");
    }
    return cast;
  }

  /// A byte that the page leaves unassigned is best, and then a sign's that no font has a glyph
  /// for.
  std::optional<std::uint8_t> spare_byte(const CodeSet& needed) const {
    std::vector<Speller> spellers;
    for (const GameFont& font : fonts_) spellers.emplace_back(font.face);
    std::optional<std::uint8_t> best;
    int lowest_cost = 0;
    for (int code = 0x80; code < end_of_message; ++code) {
      const char32_t character = page().characters[code];
      if (needed[code] || is_letter(character) || character == 0xA0) continue;
      const bool costs_a_glyph = std::ranges::any_of(spellers, [&](Speller& speller) {
        return speller.of_character(character).lack == Spelling::nothing;
      });
      const int cost = 2 * costs_a_glyph + !page().is_hole(code);
      if (best && cost >= lowest_cost) continue;
      best = static_cast<std::uint8_t>(code);
      lowest_cost = cost;
    }
    return best;
  }

  void add_stand_in() {
    CodeSet needed;
    for (const Passage& passage : passages_) {
      for (const std::uint8_t code : as_bytes(passage.text)) needed.set(code);
    }
    const bool has_letter =
        is_letter(page().decode(end_of_message)) && !page().is_hole(end_of_message);
    if (!has_letter && !needed[end_of_message]) return;
    result_.stand_in = spare_byte(needed);
    if (!result_.stand_in) return;  // The audit reports each 0xFF.
    const std::uint8_t spare = *result_.stand_in;
    for (GameFont& font : fonts_) font.face.glyphs[spare] = font.face.glyphs[end_of_message];
    for (Passage& passage : passages_) {
      std::ranges::replace(passage.text, static_cast<char>(end_of_message),
                           static_cast<char>(spare));
    }
  }

  /// A folder that the game has is spelt as there, so that a copy over it merges on any system.
  std::string spelt_as_the_game(std::string path) const {
    for (std::size_t end = 0; (end = path.find('/', end + 1)) != std::string::npos;) {
      const std::string folder = fold_case(path.substr(0, end + 1));
      for (auto at = game_.files().lower_bound(folder);
           at != game_.files().end() && at->first.starts_with(folder); ++at) {
        if (at->second.entry) continue;
        path.replace(0, end, at->second.path, 0, end);
        break;
      }
    }
    const GameFolder::File* same = game_.find(path);
    return same && !same->entry ? same->path : path;
  }

  void add_file(const std::string& path, ByteView content) {
    result_.files.push_back({spelt_as_the_game(path), {content.begin(), content.end()}});
  }

  void add_table() {
    const GameFolder::File* file = game_.find(table_path);
    result_.values = std::ranges::count(passages_, false, &Passage::is_briefing);
    log_.attempt(file ? label_of(*file) : folder_, [&] {
      const Bytes table = file ? file->open(max_text_size) : Bytes();
      if (file && as_text(table).find("\r\n") == std::string_view::npos) line_end_ = "\n";
      // A line end counts toward the game's limits as it will be stored.
      for (Passage& passage : passages_) passage.text = with_line_ends(passage.text, line_end_);
      if (result_.values == 0) return;
      const std::string text = with_page_note(
          with_language(as_text(table), options_.language, passages_, line_end_, log_),
          options_.language, page(), line_end_);
      require_text_size(text.size());
      add_file(std::string(table_path), as_bytes(text));
    });
    if (!file && result_.values != 0 && !fonts_.empty()) {
      log_.add(
          {folder_,
           {Notice::Level::warning,
            {},
            fmt::format("there is no {}, which comes with the 3.1 patch; the new one has only {}",
                        table_path, options_.language)}});
    }
  }

  void add_fonts() {
    for (const GameFont& font : fonts_) {
      log_.attempt(label_of(*font.file), [&] {
        Notices unheard;
        add_file(font.file->path,
                 save_font(font.face, extension_of(to_path(font.file->path)), unheard));
      });
    }
    result_.fonts = fonts_.size();
  }

  void add_briefings() {
    for (const Passage& passage : passages_) {
      if (!passage.is_briefing()) continue;
      add_file(
          fmt::format("camps/briefs-{}/{}", options_.language, to_utf8(passage.file.filename())),
          as_bytes(passage.text));
      ++result_.briefings;
    }
  }

  const Path& folder_;
  const GameFolder game_;
  const LocalizeOptions& options_;
  Log log_;
  Passages passages_;
  std::vector<GameFont> fonts_;
  std::string_view line_end_ = "\r\n";  ///< As in the game's own texts.
  Localization result_;
};

}  // namespace
}  // namespace language

Localization localize(const Path& game, const Path& texts, const LocalizeOptions& options) {
  language::require_name(options.language);
  if (options.codepage && options.codepage->is_raw()) {
    throw Error(Error::Kind::bad_value, "a translation needs a code page, which raw is not");
  }
  return language::Localizer(game, options).run(texts);
}

}  // namespace tafnt

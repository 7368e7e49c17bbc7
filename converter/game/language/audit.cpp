#include "game/language/audit.h"

#include <algorithm>
#include <array>
#include <set>

#include "core/message.h"
#include "core/strings.h"
#include "draw/spelling.h"
#include "formats/plain_text.h"
#include "game/briefing.h"
#include "tafnt/text.h"

namespace tafnt::language {
namespace {

constexpr std::size_t npos = std::string_view::npos;

constexpr std::size_t longest_value = 254;
constexpr std::size_t longest_caption = 127;
constexpr std::size_t longest_span = 127;
constexpr int briefing_width = 360;

/// English up to this length is taken for a gadget's even if no screen has it, since the game sets
/// many texts itself. Retail translations pass longest_caption only from 90 bytes of English on.
constexpr std::size_t short_english = 80;

/// What printf would take from a text, as "%s %d". A % that starts no field counts for one.
std::string fields_of(std::string_view text) {
  std::string fields;
  for (std::size_t at = 0; (at = text.find('%', at)) != npos; ++at) {
    if (text.substr(at, 2) == "%%") {
      ++at;
      continue;
    }
    const std::size_t end =
        std::min(text.find_first_not_of("-+#.0123456789*lh", at + 1), text.size());
    const bool has_type =
        end < text.size() && std::string_view("cdiouxXeEfgGnps").find(text[end]) != npos;
    const bool is_numbered = end > at + 1 && text[at + 1] >= '1' && text[at + 1] <= '9';
    append_item(fields, text.substr(at, has_type ? end + 1 - at : 1 + is_numbered), " ");
  }
  return fields;
}

/// The texts of the gadgets of the game's screens.
std::set<std::string> captions_of(const GameFolder& game) {
  std::set<std::string> captions;
  for (const auto& [path, file] : game.files()) {
    if (!path.starts_with("guis/") || !path.ends_with(".gui")) continue;
    try {
      const tdf::Document screen(as_text(file.open(max_text_size)));
      for (const tdf::Section& section : screen.sections()) {
        for (const tdf::Field& field : section.fields) captions.emplace(field.value);
      }
    } catch (const Error&) {
      continue;  // The game cannot show that screen either.
    }
  }
  return captions;
}

class Auditor {
 public:
  Auditor(const Setting& setting, Log& log)
      : page_(setting.page), cast_(setting.cast), setting_(setting), log_(log) {
    for (const auto& [role, face] : cast_) spellers_.emplace(role, face);
  }

  void check(const Passage& passage) {
    passage_ = &passage;
    check_bytes();
    if (passage.is_briefing()) {
      check_spans();
      check_first_word();
    } else {
      check_fields();
      check_length();
    }
  }

 private:
  struct Flaw {
    std::string_view kind;
    std::string text;
    std::string gist;
  };

  void fault(std::string_view kind, std::string text, std::uint64_t lines_down = 0) {
    log_.fault(kind, passage_->file, passage_->line + lines_down, std::move(text));
  }

  /// What is wrong with a byte in the fonts that draw such a passage.
  std::vector<Flaw> flaws_of(std::uint8_t code) {
    std::map<std::pair<Spelling::Lack, std::string>, std::string> fonts_by_outcome;
    for (auto& [role, speller] : spellers_) {
      if (!(passage_->is_briefing() ? role->draws_briefings : role->draws_values)) continue;
      const Spelling spelling = speller.of_byte(code);
      if (spelling.lack == Spelling::nothing) continue;
      append_item(fonts_by_outcome[{spelling.lack, spelling.shown}],
                  role->path.substr(role->path.find('/') + 1));
    }
    const bool stands_in = setting_.was_localized && page_.is_hole(code);
    const std::string name = character_name(page_.decode(stands_in ? end_of_message : code));
    std::vector<Flaw> flaws;
    for (const Spelling::Lack lack : {Spelling::glyph, Spelling::likeness}) {
      std::string outcomes;
      std::string gist = name;
      for (const auto& [outcome, fonts] : fonts_by_outcome) {
        if (outcome.first != lack) continue;
        const std::string& shown = outcome.second;
        if (outcomes.empty() && lack == Spelling::likeness) gist += " as " + shown;
        append_item(outcomes,
                    fmt::format("{} by {}", shown.empty() ? "dropped" : "drawn as " + shown, fonts),
                    " and ");
      }
      if (outcomes.empty()) continue;
      flaws.push_back({lack == Spelling::glyph ? "missing letter" : "wrong letter",
                       fmt::format("{}, byte {}, would be {}", name, slot_name(code), outcomes),
                       gist});
    }
    return flaws;
  }

  /// Each byte counts once a line.
  void check_bytes() {
    std::uint64_t line = passage_->line;
    CodeSet seen;
    bool is_indent = passage_->is_briefing();
    for (const std::uint8_t code : as_bytes(passage_->text)) {
      is_indent = code == '\n' || (is_indent && (code == '\t' || code == ' '));
      if (code == '\n') {
        ++line;
        seen.reset();
      }
      const bool is_markup = code == '\r' || (code == '&' && passage_->is_briefing());
      if (is_indent || is_markup || seen[code] || log_.is_full()) continue;
      seen.set(code);
      auto& flaws = flaws_[passage_->is_briefing()][code];
      if (!flaws) flaws = flaws_of(code);
      for (const Flaw& flaw : *flaws) {
        log_.fault(flaw.kind, passage_->file, line, flaw.text, flaw.gist, setting_.remedy);
      }
      if (code == end_of_message) {
        const char32_t character = page_.decode(code);
        log_.fault("0xFF", passage_->file, line, ends_a_message(character),
                   character_name(character), setting_.remedy);
      }
    }
  }

  void check_fields() {
    const std::string wanted = fields_of(*passage_->english);
    const std::string found = fields_of(passage_->text);
    // A lone % is only a per cent sign, unless the English shows that the text goes to printf.
    const auto is_plain = [](const std::string& fields) {
      return fields.find_first_not_of("% ") == npos;
    };
    if (found == wanted || (is_plain(wanted) && is_plain(found))) return;
    const auto listed = [](const std::string& fields) { return fields.empty() ? "none" : fields; };
    fault("% fields", fmt::format("the % fields must be those of the English ({}), but are {}",
                                  listed(wanted), listed(found)));
  }

  bool is_caption(const std::string& english) {
    if (english.size() <= short_english) return true;
    if (!captions_) captions_ = captions_of(setting_.game);
    return english.size() <= longest_caption && captions_->contains(english);
  }

  void check_length() {
    const std::size_t size = passage_->text.size();
    if (size > longest_caption && is_caption(*passage_->english)) {
      fault("length",
            fmt::format("the value has {} bytes, and would overrun the {} of a button or label",
                        size, longest_caption));
    } else if (size > longest_value) {
      fault("length",
            fmt::format("the value has {} bytes, and the game cuts it to {}", size, longest_value));
    }
  }

  void check_spans() {
    const std::string_view text = passage_->text;
    std::uint64_t lines = 0;
    std::size_t counted_to = 0;
    for (std::size_t at = 0; (at = text.find('&', at)) != npos && !log_.is_full(); ++at) {
      lines += std::ranges::count(text.substr(counted_to, at - counted_to), '\n');
      counted_to = at;
      const std::size_t end = text.find('&', at + 1);
      if (!briefing::opens_span(text, at)) {
        fault("& span", "in a briefing & opens a coloured span, so R, Y or G must follow it",
              lines);
      } else if (end == npos) {
        fault("& span", "this coloured span has no & to close it", lines);
      } else if (const std::size_t size = end - at - 2; size <= longest_span) {
        at = end;
      } else {
        fault(
            "& span",
            fmt::format(
                "this coloured span has {} bytes up to the next &, and would overrun the game's {}",
                size, longest_span),
            lines);
        if (!briefing::opens_span(text, end)) at = end;
      }
    }
  }

  /// Any marks are measured too, since it is not known whether the game's wrapper skips them.
  void check_first_word() {
    const std::string_view word =
        std::string_view(passage_->text).substr(0, passage_->text.find_first_of(" -\r\n"));
    for (const auto& [role, face] : cast_) {
      if (!role->draws_briefings || text_width(face, word) <= briefing_width) continue;
      return fault("length", fmt::format("the first word is wider than the briefing's {} pixels, "
                                         "which makes the game read out of bounds",
                                         briefing_width));
    }
  }

  const CodePage& page_;
  const Cast& cast_;
  const Setting& setting_;
  Log& log_;
  std::map<const Role*, Speller> spellers_;
  std::array<std::array<std::optional<std::vector<Flaw>>, code_count>, 2> flaws_;
  std::optional<std::set<std::string>> captions_;
  const Passage* passage_ = nullptr;
};

}  // namespace

void audit(const Passages& passages, const Setting& setting, Log& log) {
  Auditor auditor(setting, log);
  for (const Passage& passage : passages) auditor.check(passage);
}

}  // namespace tafnt::language

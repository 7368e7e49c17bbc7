// Checks a language that is in a game already.
#include <algorithm>

#include "core/message.h"
#include "core/strings.h"
#include "draw/spelling.h"
#include "formats/plain_text.h"
#include "formats/signature.h"
#include "formats/table.h"
#include "game/language/audit.h"
#include "game/language/table.h"
#include "io/paths.h"

namespace tafnt {
namespace language {
namespace {

/// Logs a file that was never put into the code page, and returns whether this is one.
bool is_unconverted(const Passages& passages, const CodePage& page, Log& log) {
  if (!std::ranges::all_of(passages, is_utf8, &Passage::text)) return false;
  for (const Passage& passage : passages) {
    const auto mojibake = find_mojibake(passage.text, page);
    if (!mojibake) continue;
    const auto lines =
        std::ranges::count(std::string_view(passage.text).substr(0, mojibake->offset), '\n');
    log.fault("encoding", passage.file, passage.line + lines, mojibake->text, {},
              {Remedy::localize});
    return true;
  }
  return false;
}

Passages passages_in(const GameFolder::File& file, bool is_table, std::string_view language,
                     Log& log) {
  const Bytes content = file.open(max_text_size);
  const std::string_view text = as_text(content);
  if (is_wide_text(content) || (is_table && text.starts_with(byte_order_mark))) {
    throw Error(Error::Kind::wrong_format, Place::line(1),
                "the file was saved as Unicode, which the game cannot read", {Remedy::localize});
  }
  if (is_table) return values_of(tdf::Document(text), label_of(file), language, log);
  return {{label_of(file), 1, std::string(text)}};
}

/// Each font is read as the format that its name says, since the game does so.
Cast cast_of(const GameFolder& game, const Path& folder, std::string_view language, Log& log) {
  Cast cast;
  for (const Role& role : roles) {
    const GameFolder::File* file = file_for(role, game, folder, language, log);
    if (!file) continue;
    log.attempt(label_of(*file), [&] {
      Notices unheard;
      const Format& format = *format_named(role.path.substr(role.path.rfind('.') + 1));
      cast.emplace(&role, load_as(format, file->open(), unheard));
    });
  }
  if (cast.empty()) log.fault("file", folder, 0, "this folder has none of the game's fonts");
  return cast;
}

/// The page that localize() has put the text in. The fonts may have been made for another since.
const CodePage* localized_page(const GameFolder& game, std::string_view language) {
  try {
    const GameFolder::File* table = game.find(table_path);
    return table ? noted_page(as_text(table->open(max_text_size)), language) : nullptr;
  } catch (const Error&) {
    return nullptr;  // It is reported where its values are read.
  }
}

const CodePage* retail_page(std::string_view language) {
  constexpr std::string_view retail[] = {"french", "german", "italian", "spanish"};
  return std::ranges::count(retail, fold_case(language)) != 0 ? &default_codepage() : nullptr;
}

const CodePage& settle_page(Cast& cast, const CodePage* page) {
  for (const auto& [role, face] : cast) {
    if (!page && face.codepage->is_chosen()) page = face.codepage;
  }
  if (!page) page = &default_codepage();
  for (auto& [role, face] : cast) {
    if (face.codepage->is_chosen() && face.codepage != page) face.origin.named_page = face.codepage;
    face.codepage = page;
  }
  return *page;
}

}  // namespace
}  // namespace language

Findings check_language(const Path& folder, std::string_view name, const CodePage* wanted_page) {
  using namespace language;
  require_name(name);
  Log log;
  const GameFolder game = GameFolder::of_game(folder);
  for (const Report& report : game.reports()) log.add(report);
  Cast cast = cast_of(game, folder, name, log);
  const CodePage* noted = localized_page(game, name);
  const CodePage& page = settle_page(cast, wanted_page ? wanted_page
                                           : noted     ? noted
                                                       : retail_page(name));

  Passages all;
  Budget budget;
  const auto take = [&](const GameFolder::File& file, bool is_table) {
    log.attempt(label_of(file), [&] {
      budget.spend(file.entry ? file.entry->size : size_of(file.source));
      Passages passages = passages_in(file, is_table, name, log);
      if (!is_unconverted(passages, page, log)) {
        std::ranges::move(passages, std::back_inserter(all));
      }
    });
  };
  if (const GameFolder::File* table = game.find(table_path)) take(*table, true);
  const std::string briefings = fold_case(fmt::format("camps/briefs-{}/", name));
  for (const auto& [path, file] : game.files()) {
    if (path.starts_with(briefings) && path.ends_with(".txt")) take(file, false);
  }
  if (all.empty() && !log.has_faults()) {
    log.fault(
        "file", folder, 0,
        fmt::format("there is no {} text: {} has no such key, and camps/briefs-{} no briefing",
                    name, table_path, name));
  }
  audit(all, {page, cast, game, noted == &page, {noted ? Remedy::localize : Remedy::none}}, log);
  return log.take();
}

}  // namespace tafnt

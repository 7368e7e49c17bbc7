#include "game/language/sources.h"

#include <algorithm>
#include <map>

#include "core/message.h"
#include "core/strings.h"
#include "formats/plain_text.h"
#include "formats/signature.h"
#include "game/briefing.h"
#include "io/paths.h"

namespace tafnt::language {
namespace {

class Sources {
 public:
  Sources(std::string_view language, Log& log) : language_(language), log_(log) {}

  /// These two return whether the file is one of the language's.
  bool take_table(const Path& file, bool was_named) {
    bool is_ours = true;
    log_.attempt(file, [&] {
      const FileData data = read_file(file);
      // Another language's pack is no concern of ours, whatever is wrong with it.
      is_ours = was_named || is_wide_text(data.bytes()) || data.bytes().size() > max_text_size ||
                fold_case(as_text(data.bytes())).find(fold_case(language_)) != std::string::npos;
      if (!is_ours) return;
      const tdf::Document table(text_of(data));
      Passages values = values_of(table, file, language_, log_);
      is_ours = !values.empty();
      if (!is_ours) return;
      claim("translate.tdf", file);
      report_untranslated(table, file);
      std::ranges::move(values, std::back_inserter(passages_));
    });
    return is_ours;
  }

  bool take_briefing(const Path& file) {
    if (briefing::language_of(file) != fold_case(language_)) return false;
    log_.attempt(file, [&] {
      claim(fold_case(to_utf8(file.filename())), file);
      if (extension_of(file.stem()) == "txt") {
        throw Error(Error::Kind::refused,
                    "the name ends in .txt twice, so the game would not find it");
      }
      passages_.push_back({file, 1, text_of(read_file(file))});
      if (passages_.back().text.empty()) {
        log_.add({file, {Notice::Level::warning, {}, "this briefing is empty"}});
      }
    });
    return true;
  }

  Passages take() { return std::move(passages_); }

 private:
  /// A misspelt key is no error to the game, which just shows the English.
  void report_untranslated(const tdf::Document& table, const Path& file) {
    for (const tdf::Section& section : table.sections()) {
      const auto is_ours = [&](const tdf::Field& field) { return is_key_of(field, language_); };
      if (section.fields.empty() || std::ranges::any_of(section.fields, is_ours)) continue;
      const tdf::Field& first = section.fields.front();
      log_.add({file,
                {Notice::Level::warning, Place::line(first.line),
                 fmt::format("this section has no {} value; its first key is \"{}\"", language_,
                             to_ascii(first.key.substr(0, 40)))}},
               "no value");
    }
  }

  std::string text_of(const FileData& data) {
    budget_.spend(data.bytes().size());
    return read_plain_text(data.bytes());
  }

  void claim(const std::string& name, const Path& file) {
    const auto [first, is_new] = claims_.try_emplace(name, file);
    if (is_new) return;
    throw Error(Error::Kind::refused,
                fmt::format("{} has {} text too, and the game takes only one file of this name",
                            to_utf8(first->second), language_));
  }

  std::string_view language_;
  Log& log_;
  Passages passages_;
  std::map<std::string, Path> claims_;
  Budget budget_;
};

}  // namespace

Passages read_sources(const Path& texts, const LocalizeOptions& options, Localization& result,
                      Log& log) {
  Sources sources(options.language, log);
  if (is_folder(texts)) {
    const Listing listing = list_files(texts, options.except);
    for (const auto& [path, error] : listing.unreadable) log.fault("file", path, 0, error.what());
    for (const Path& relative : listing.files) {
      const Path file = texts / relative;
      const bool is_table = fold_case(to_utf8(relative.filename())) == "translate.tdf";
      if (is_table ? sources.take_table(file, false) : sources.take_briefing(file)) {
        result.used.push_back(file);
      } else {
        result.unused.push_back(relative);
      }
    }
  } else if (sources.take_table(texts, true)) {
    result.used.push_back(texts);
  }
  if (result.used.empty() && !log.has_faults()) {
    log.fault("file", texts, 0,
              fmt::format("there is no {0} text: that takes {0}= keys in a translate.tdf, or .txt "
                          "files in a folder briefs-{0}",
                          options.language));
  }
  return sources.take();
}

}  // namespace tafnt::language

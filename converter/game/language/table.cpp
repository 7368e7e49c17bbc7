#include "game/language/table.h"

#include <map>
#include <set>
#include <utility>

#include "core/message.h"
#include "core/strings.h"
#include "formats/plain_text.h"

namespace tafnt::language {
namespace {

std::string note_start(std::string_view language) {
  return fmt::format("// tafnt: {} is in ", language);
}

class Splicer {
 public:
  Splicer(std::string_view table, std::string_view language, std::string_view line_end)
      : table_(table), document_(table), language_(language), line_end_(line_end) {}

  const tdf::Document& document() const { return document_; }

  /// Sections must come in the order of the file.
  void set(const tdf::Section& section, const std::string& text) {
    bool is_there = false;
    for (const tdf::Field& field : section.fields) {
      if (!is_key_of(field, language_)) continue;
      is_there = true;
      const std::string_view old = meant_value(field);
      if (old.size() != field.value.size()) lost_line_ = field.line;
      copy_to(document_.offset_of(old));
      add(old.size() == field.value.size() ? text : text + ';');
      copied_ += old.size();
    }
    if (is_there) return;
    // As the first key, it cannot be swallowed by one that lacks its semicolon.
    copy_to(section.body);
    add(fmt::format("\n\t{} = {};", language_, text));
  }

  void append(const Passage& passage) {
    copy_to(document_.end());
    add(fmt::format("\n[{}]\n\t{{\n\t{} = {};\n\t}}", *passage.english, language_, passage.text));
  }

  std::string finish() && {
    copy_to(table_.size());
    if (!result_.ends_with('\n')) add("\n");
    // What a value without its semicolon had swallowed is now read, and may not be sound.
    try {
      const tdf::Document again(lost_line_ != 0 ? std::string_view(result_) : "");
    } catch (const Error&) {
      throw Error(Error::Kind::damaged, Place::line(lost_line_),
                  "this value lacks its ;, and cannot be replaced until it has one");
    }
    return std::move(result_);
  }

 private:
  void add(std::string_view text) {
    result_ += with_line_ends(text, line_end_);
    require_text_size(result_.size());
  }

  void copy_to(std::size_t offset) {
    result_ += table_.substr(copied_, offset - copied_);
    copied_ = offset;
  }

  std::string_view table_;
  tdf::Document document_;
  std::string_view language_;
  std::string_view line_end_;
  std::string result_;
  std::size_t copied_ = 0;
  std::uint32_t lost_line_ = 0;
};

}  // namespace

std::string with_language(std::string_view table, std::string_view language,
                          const Passages& passages, std::string_view line_end, Log& log) {
  Splicer splicer(table, language, line_end);
  std::set<std::string_view> known;
  for (const tdf::Section& section : splicer.document().sections()) {
    if (section.depth == 1) known.insert(section.name);
  }

  // The later of two wins, as in the game. A name that the game has only in another letter case was
  // most likely meant for that one too.
  std::map<std::string_view, const Passage*> by_name;
  std::map<std::string, const Passage*> strangers;
  for (const Passage& passage : passages) {
    if (passage.is_briefing()) continue;
    const Passage* earlier = std::exchange(by_name[*passage.english], &passage);
    if (earlier && earlier->text != passage.text) {
      log.add({passage.file,
               {Notice::Level::warning, Place::line(passage.line),
                fmt::format("this value replaces that of line {}, which has the same name",
                            earlier->line)}},
              "twice");
    }
    if (!known.contains(*passage.english)) strangers[fold_case(*passage.english)] = &passage;
  }
  for (const tdf::Section& section : splicer.document().sections()) {
    if (section.depth != 1) continue;
    if (const auto exact = by_name.find(section.name); exact != by_name.end()) {
      splicer.set(section, exact->second->text);
    } else if (const auto near = strangers.find(fold_case(section.name)); near != strangers.end()) {
      const Passage& passage = *near->second;
      splicer.set(section, passage.text);
      log.add(
          {passage.file,
           {Notice::Level::note, Place::line(passage.line),
            fmt::format("the game matches names with their case, so its [{}] gets this text too",
                        as_utf8(section.name))}},
          "new name");
    }
  }
  for (const Passage& passage : passages) {
    const bool is_new = !passage.is_briefing() && !known.contains(*passage.english);
    if (!is_new || by_name[*passage.english] != &passage) continue;
    splicer.append(passage);
    if (known.empty()) continue;
    log.add({passage.file,
             {Notice::Level::note, Place::line(passage.line),
              fmt::format("the game's file has no [{}], so that is added; it is shown only if the "
                          "game has just this text",
                          as_utf8(*passage.english))}},
            "new name");
  }
  return std::move(splicer).finish();
}

std::string with_page_note(std::string table, std::string_view language, const CodePage& page,
                           std::string_view line_end) {
  const std::string start = note_start(language);
  if (const std::size_t old = fold_case(table).find(fold_case(start)); old != std::string::npos) {
    table.erase(old, table.find('\n', old) + 1 - old);
  }
  return table.append(start).append(page.name).append(line_end);
}

const CodePage* noted_page(std::string_view table, std::string_view language) {
  const std::string start = fold_case(note_start(language));
  const std::size_t at = fold_case(table).find(start);
  if (at == std::string::npos) return nullptr;
  const std::string_view rest = table.substr(at + start.size());
  return find_codepage(rest.substr(0, rest.find_first_of("\r\n")));
}

}  // namespace tafnt::language

#include "game/language/table.h"

#include <map>
#include <set>

#include "core/message.h"
#include "core/strings.h"
#include "formats/plain_text.h"

namespace tafnt::language {
namespace {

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
    return std::move(result_);
  }

 private:
  void add(std::string_view text) { result_ += with_line_ends(text, line_end_); }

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
    by_name[*passage.english] = &passage;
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
                        as_utf8(section.name))}});
    }
  }
  for (const Passage& passage : passages) {
    const bool is_new = !passage.is_briefing() && !known.contains(*passage.english);
    if (is_new && by_name[*passage.english] == &passage) splicer.append(passage);
  }
  return std::move(splicer).finish();
}

}  // namespace tafnt::language

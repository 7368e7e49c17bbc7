#include "messages.h"

#include "api.h"
#include "core/message.h"
#include "tafnt/file.h"

namespace tafnt::gimp {
namespace {

std::string short_name(const char* path) { return path ? to_utf8(to_path(path).filename()) : ""; }

std::string advised(std::string text, Remedy remedy) {
  switch (remedy.kind) {
    case Remedy::new_strip:
      return text + "; Font Settings draws a new strip";
    case Remedy::redraw:
      return text + "; Font Settings clears the gutters, and can make the cells larger";
    case Remedy::cut_sheet:
      return text +
             "; File > Create > Total Annihilation Font from Sheet cuts a plain sheet of 16 "
             "columns into one";
    case Remedy::fit_glyph:
      return text + "; Edit Glyph fits the width to the ink";
    case Remedy::extend:
      return text + "; Add Letters builds the right ones";
    case Remedy::codepage:
      return text + (remedy.value.empty()
                         ? "; Font Settings sets the code page"
                         : fmt::format("; File > Create can load it in {}", remedy.value));
    case Remedy::force:
      return text + "; export under another name";
    case Remedy::convert:
      return text + "; File > Create > Total Annihilation Font starts from any font";
    case Remedy::salvage:
    case Remedy::extract:
      return text + "; the tafnt program can get fonts out of such a file";
    default:
      return text;
  }
}

}  // namespace

std::string for_a_window(std::string text) {
  constexpr std::size_t longest_word = 40;
  constexpr std::size_t longest_text = 900;
  for (std::size_t at = 0, word = 0; at < std::min(text.size(), longest_text); ++at) {
    word = text[at] == ' ' ? 0 : word + 1;
    if (word > longest_word && text[at] == ',') text.insert(at + 1, " ");
  }
  if (text.size() <= longest_text) return text;
  const std::size_t cut = text.rfind(' ', longest_text);
  return text.substr(0, cut == std::string::npos ? 0 : cut) + " ...";
}

std::string in_words(const char* path, const Notices& notices) {
  std::string text;
  for (const Notice& notice : notices) {
    append_item(text, describe(short_name(path), notice.place, advised(notice.text, notice.remedy)),
                "\n");
  }
  return text;
}

void tell(const char* path, const Notices& notices) {
  if (!notices.empty()) gimp_message(for_a_window(in_words(path, notices)).c_str());
}

std::string explain(const char* path, const std::exception& error) {
  const auto* ours = dynamic_cast<const Error*>(&error);
  if (!ours) return describe(short_name(path), {}, error.what());
  return for_a_window(
      describe(short_name(path), ours->place(), advised(ours->what(), ours->remedy())));
}

}  // namespace tafnt::gimp

#include "game/briefing.h"

#include "core/strings.h"
#include "io/paths.h"

namespace tafnt::briefing {

bool is_path(const Path& file) {
  const std::string folder = fold_case(folder_name(file));
  return extension_of(file) == "txt" && (folder == "briefs" || folder.starts_with("briefs-"));
}

bool opens_span(std::string_view text, std::size_t at) {
  return at + 1 < text.size() && std::string_view("RYG").find(text[at + 1]) != text.npos;
}

std::string without_marks(std::string_view text) {
  std::string drawn;
  bool is_open = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '&') {
      drawn += text[at];
      continue;
    }
    is_open = !is_open && opens_span(text, at);
    at += is_open;
  }
  return drawn;
}

}  // namespace tafnt::briefing

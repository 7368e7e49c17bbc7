#include "game/briefing.h"

#include <algorithm>

#include "core/strings.h"
#include "io/paths.h"

namespace tafnt::briefing {

std::optional<std::string> language_of(const Path& file) {
  if (extension_of(file) != "txt") return std::nullopt;
  constexpr std::string_view prefix = "briefs-";
  const std::string folder = fold_case(folder_name(file));
  if (!(folder + '-').starts_with(prefix)) return std::nullopt;
  return folder.substr(std::min(prefix.size(), folder.size()));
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

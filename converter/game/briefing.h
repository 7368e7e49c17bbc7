// A briefing's coloured spans: & and R, Y or G open one, & closes it, and none of these is drawn.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "tafnt/file.h"

namespace tafnt::briefing {

/// The language of a .txt in a folder briefs-LANGUAGE, in lower case, and an empty one for the
/// English in briefs. Nothing for any other file.
std::optional<std::string> language_of(const Path& file);

/// Whether a colour follows the & at `at`.
bool opens_span(std::string_view text, std::size_t at);

/// What is drawn of `text`.
std::string without_marks(std::string_view text);

}  // namespace tafnt::briefing

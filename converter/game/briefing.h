// A briefing's coloured spans: & and R, Y or G open one, & closes it, and none of these is drawn.
#pragma once

#include <string>
#include <string_view>

#include "tafnt/file.h"

namespace tafnt::briefing {

/// Whether the game would take this file for one: it is a .txt in briefs or briefs-LANGUAGE.
bool is_path(const Path& file);

/// Whether a colour follows the & at `at`.
bool opens_span(std::string_view text, std::size_t at);

/// What is drawn of `text`.
std::string without_marks(std::string_view text);

}  // namespace tafnt::briefing

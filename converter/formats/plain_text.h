// Text files as people save them.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "tafnt/bytes.h"

namespace tafnt {

/// The game's largest text, Translate.tdf in five languages, has 180 KB.
inline constexpr std::size_t max_text_size = std::size_t{4} << 20;

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// Throws Error for a larger text.
void require_text_size(std::size_t size);

/// `text` with each CR LF or CR as `line_end`, and each LF too.
std::string with_line_ends(std::string_view text, std::string_view line_end = "\n");

/// The lines of `text`, without their ends, and without any empty ones after the last.
std::vector<std::string> lines_of(std::string_view text);

/// UTF-8 without a byte order mark, with LF for line ends, and with each accent joined to its
/// letter where a code page has the two as one. Throws Error for another encoding.
std::string read_plain_text(ByteView file);

}  // namespace tafnt

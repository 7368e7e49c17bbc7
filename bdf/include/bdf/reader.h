// Reads BDF as font tools and people really write it, and refuses whatever would lose a pixel.
#pragma once

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "bdf/font.h"

namespace bdf {

/// The largest size, offset or advance that a glyph may have, in pixels.
inline constexpr int max_metric = 4096;
inline constexpr std::size_t max_properties = 10'000;

struct Warning {
  std::uint32_t line = 0;
  std::string text;
};

class Error : public std::runtime_error {
 public:
  Error(std::uint32_t line, const std::string& what) : runtime_error(what), line_(line) {}
  std::uint32_t line() const { return line_; }

 private:
  std::uint32_t line_;
};

/// Whether the first keyword of `text` is STARTFONT.
bool is_bdf(std::string_view text);

/// Asked once for each glyph, in the order of the file. One that it turns down is only checked.
using Filter = std::function<bool(std::int32_t code)>;

/// Parses `text`, or throws Error. Adds at most one warning of each kind.
Font read(std::string_view text, std::vector<Warning>& warnings, const Filter& keeps = {});

}  // namespace bdf

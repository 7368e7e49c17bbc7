// Options that several commands share.
#pragma once

#include <optional>

#include "cli/command.h"
#include "tafnt/file.h"
#include "tafnt/load.h"
#include "tafnt/render.h"
#include "tafnt/save.h"

namespace tafnt::cli {

using Options = std::vector<Option>;

Options operator+(Options first, const Options& second);

Option flag(std::string_view name, std::string_view help, bool& target);

/// Takes a whole number from `low` to `high`.
Option number(std::string_view name, std::string_view help, int low, int high,
              std::function<void(int)> store);

/// -o, which is required unless the command changes that.
Option output(std::string_view value, std::string_view help, std::string& target);

/// --force, for files whose names the program derives.
Option force(Existing& target);

Options style_options(Style& style);

/// The options that shape a font as it is loaded.
class Shaping {
 public:
  Options options();

  /// Reads --like's font, the first time.
  const LoadOptions& load_options();

  /// Loads a FONT operand and prints its notices. Throws Failure.
  Loaded load(const std::string& name);

 private:
  LoadOptions options_;
  std::string like_;
};

/// -o and --to, for a command that writes a font.
struct FontOutput {
  std::string name;
  std::optional<Format> to;

  Options options(std::string_view help);

  /// From --to, else from the extension. Throws UsageError.
  Format format() const;

  /// A font that cannot be encoded is blamed on `input`. Throws Failure.
  Bytes encode(const Font& font, const std::string& input) const;

  /// Encodes `font` and writes it to `name`.
  void write(const Font& font, const std::string& input) const;
};

/// A file's name without its folder and extension, which for x.pcf.gz is x.
std::string base_name(const std::string& name);

}  // namespace tafnt::cli

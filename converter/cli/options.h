// Options that several commands share.
#pragma once

#include <optional>

#include "cli/command.h"
#include "formats/table.h"
#include "tafnt/extend.h"
#include "tafnt/load.h"
#include "tafnt/render.h"

namespace tafnt::cli {

using Options = std::vector<Option>;

Options operator+(Options first, const Options& second);

Option flag(std::string_view name, std::string_view help, bool& target);

/// Takes a whole number from `low` to `high`.
Option number(std::string_view name, std::string_view help, int low, int high,
              std::function<void(int)> store);

/// Takes the name of a file to read.
Option input_file(std::string_view name, std::string value, std::string_view help,
                  std::string& target);

Option codepage_option(std::string_view help, const CodePage*& target);
Option codes_option(std::string_view help, std::optional<CodeSet>& target);
Option fit_option(std::string_view help, Fit& target);
Option salvage_option(OnDamage& target);

Option language_option(std::string_view help, std::string& target);
Option raw_text_option(TextEncoding& target);

Options style_options(Style& style);

/// --donor.
class Donor {
 public:
  Option option();

  /// Reads the font, if one was named. Throws Failure, and so does the loader.
  decltype(ExtendOptions::donor) loader() const;

 private:
  std::string name_;
};

/// The options that shape a font as it is loaded.
class Shaping {
 public:
  Options options();

  /// Apart from the others, since a picture has a --scale of its own.
  Option scale_option();

  const CodePage* codepage() const { return options_.codepage; }

  /// Reads --like's font, the first time.
  const LoadOptions& load_options();

  /// Has fonts loaded as that format must have them, so that an outline keeps its shades.
  void aim_at(const Format& format) { options_.tones = format.tones(); }

  /// That font, if there is one and load_options() has read it.
  const Typeface* like() const { return like_ ? &*like_ : nullptr; }

  /// Loads a FONT operand and prints its notices. Throws Failure.
  Typeface load(const std::string& name);

 private:
  LoadOptions options_;
  std::string like_name_;
  std::optional<Typeface> like_;
};

}  // namespace tafnt::cli

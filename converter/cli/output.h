// Where a command's files go. These throw Failure, or UsageError where that is said.
#pragma once

#include "cli/options.h"
#include "inspect/slips.h"
#include "io/paths.h"

namespace tafnt::cli {

/// -o and --force.
struct Output {
  std::string name;
  bool forced = false;

  /// -o is required unless the command changes that.
  Options options(std::string value, std::string_view help);

  /// Replaces the file that the user named, unless that is plainly a slip. Binary content is not
  /// sent to a terminal.
  void write(ByteView content, const Intent& intent) const;
  void write_picture(const Picture& picture) const;

  /// Writes a file whose name the program derived, making its folders. `if_forced` is what
  /// --force does to one that is there.
  void write_derived(const Path& path, ByteView content,
                     Existing if_forced = Existing::replace) const;
};

/// Also --to, for a command that writes fonts.
struct FontOutput : Output {
  const Format* to = nullptr;

  Options options(std::string_view help);

  /// From --to, else from the extension. Throws UsageError.
  const Format& format() const;

  /// Names the font after `input`, and blames that if the font cannot be encoded.
  static Bytes encode(Typeface& face, const Format& format, const std::string& input);

  /// Encodes the font and writes it to `name`.
  void write_font(Typeface face, const std::string& input, bool codes_were_listed) const;
};

/// "fnt|bdf|png".
std::string writable_formats();

}  // namespace tafnt::cli

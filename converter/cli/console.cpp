#include "cli/console.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "cli/command.h"
#include "tafnt/unicode.h"

namespace tafnt::cli {
namespace {

thread_local std::string* held_lines = nullptr;

}  // namespace

HeldMessages::HeldMessages() { held_lines = &lines_; }

HeldMessages::~HeldMessages() { held_lines = nullptr; }

void HeldMessages::release(const std::string& lines) { std::fputs(lines.c_str(), stderr); }

std::string input_label(const std::string& name) { return name == "-" ? "standard input" : name; }

void say(std::string_view message) {
  const std::string line = "tafnt: " + printable(message) + '\n';
  if (held_lines) {
    held_lines->append(line);
  } else {
    HeldMessages::release(line);
  }
}

void say(const std::string& file, const Notice& notice) {
  const char* const level = notice.level == Notice::Level::note ? "note: " : "warning: ";
  say(describe(input_label(file), notice.place, level + notice.text));
}

FileData read_input(const std::string& name) {
  return name == "-" ? read_stream(stdin) : read_file(to_path(name));
}

Loaded load_input(const std::string& name, const LoadOptions& options) {
  return about(name, [&](Notices& notices) {
    return load_font(read_input(name).bytes(), notices, options);
  });
}

void print(std::string_view text) {
  about("standard output", [&](Notices&) { write_stream(stdout, as_bytes(text)); });
}

void write_output(const std::string& name, ByteView content, Format format) {
  if (name == "-") {
    if (format != Format::bdf && output_is_terminal()) {
      throw UsageError("binary data would garble the terminal; name a file with -o, or use a pipe");
    }
    return print(as_text(content));
  }
  about(name, [&](Notices& notices) {
    const Path path = to_path(name);
    if (const std::string named = extension_of(path);
        named != extension(format) && (has_font_extension(path) || find_format(named))) {
      const std::string clash =
          fmt::format("the name ends in .{} but the format is {}", named, extension(format));
      if (is_present(path)) {
        throw Error(Error::Kind::refused, "not replaced: " + clash + "; choose another name");
      }
      notices.warn(clash);
    }

    // A game folder has no fonts/ at first. A longer missing path is more likely a slip.
    const Path folder = path.parent_path();
    if (path.has_filename() && !folder.empty() && !is_folder(folder) &&
        (!folder.has_parent_path() || is_folder(folder.parent_path()))) {
      make_folder(folder);
      notices.note("made the folder " + to_utf8(folder));
    }
    write_file(path, content);
  });
}

void write_picture(const std::string& name, ByteView png, const std::string& input) {
  if (name != "-" && is_same(to_path(name), to_path(input))) {
    throw Failure(name + ": not replaced: the picture would take the place of its own font");
  }
  write_output(name, png, Format::png);
}

void write_derived(const Path& path, ByteView content, Existing existing) {
  about(to_utf8(path), [&](Notices&) {
    make_folder(path.parent_path());
    write_file(path, content, existing);
  });
}

bool output_is_terminal() { return isatty(fileno(stdout)) != 0; }

bool has_font_extension(const Path& path) {
  constexpr std::string_view extensions[] = {"fnt", "bdf", "ttf", "otf", "ttc",  "otc",  "otb",
                                             "pcf", "fon", "pfa", "pfb", "woff", "woff2"};
  return std::ranges::count(extensions, extension_of(path)) != 0;
}

}  // namespace tafnt::cli

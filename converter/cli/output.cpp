#include "cli/output.h"

#include "cli/console.h"
#include "core/message.h"
#include "io/write.h"
#include "tafnt/png.h"
#include "tafnt/save.h"

namespace tafnt::cli {
namespace {

void refuse_slips(const Path& path, const Intent& intent) {
  const std::string extension = extension_of(path);
  check_name(extension, intent);
  const std::uint64_t size = is_device(path) ? 0 : size_of(path);
  if (size > max_file_size) {
    throw Error(Error::Kind::refused, "not replaced: it is far larger than any font",
                {Remedy::force});
  }
  if (size != 0) check_replacement(read_file(path).bytes(), extension, intent);
}

}  // namespace

Options Output::options(std::string value, std::string_view help) {
  const auto take = [this](const std::string& given) {
    if (given.empty()) throw UsageError("the name is empty");
    name = given;
  };
  return {{.name = "--output",
           .value = std::move(value),
           .help = help,
           .take = take,
           .letter = "-o",
           .required = true},
          flag("--force", "Replace files that tafnt would rather keep.", forced)};
}

void Output::write(ByteView content, const Intent& intent) const {
  if (name == "-") {
    if (!intent.format.is(Format::text) && output_is_terminal()) {
      throw UsageError("binary data would garble the terminal; name a file with -o, or use a pipe");
    }
    return print(as_text(content));
  }
  const Path path =
      intent.format.is(Format::in_game) ? Spellings().of(to_path(name)) : to_path(name);
  about(to_utf8(path), [&](Notices& notices) {
    if (path != to_path(name)) notices.note("to the game this is the same name as " + name);
    if (!forced) refuse_slips(path, intent);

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

void Output::write_picture(const Picture& picture) const {
  write(write_png(picture), {*format_named("png")});
}

void Output::write_derived(const Path& path, ByteView content, Existing if_forced) const {
  about(to_utf8(path), [&](Notices&) {
    make_folder(path.parent_path());
    write_file(path, content, forced ? if_forced : Existing::keep);
  });
}

Options FontOutput::options(std::string_view help) {
  const auto take = [this](const std::string& text) {
    to = format_named(text);
    if (!to || !to->write) {
      throw UsageError(fmt::format("\"{}\" is not one of {}", text, writable_formats()));
    }
  };
  return Output::options("OUTPUT", help) +
         Options{{"--to", writable_formats(),
                  "The format to write. The default is OUTPUT's extension.", take}};
}

const Format& FontOutput::format() const {
  const Format* known = to ? to : format_named(extension_of(to_path(name)));
  if (known && known->write) return *known;
  throw UsageError(fmt::format(
      "{}; give --to {}",
      name == "-" ? "standard output has no extension"
                  : fmt::format("the end of \"{}\" names no format that tafnt writes", name),
      writable_formats()));
}

Bytes FontOutput::encode(Typeface& face, const Format& format, const std::string& input) {
  if (input != "-") face.name = base_name(to_path(input));
  return about(input,
               [&](Notices& notices) { return save_font(face, format.extensions, notices); });
}

void FontOutput::write_font(Typeface face, const std::string& input, bool codes_were_listed) const {
  const Bytes content = encode(face, format(), input);
  // A font that is rewritten in place has no other copy of the glyphs that it has just lost.
  const bool in_place = input == "-" || is_same(to_path(input), to_path(name));
  write(content, {format(), &face, codes_were_listed,
                  in_place && face.origin.left_out != 0 && !codes_were_listed});
}

std::string writable_formats() {
  std::string names;
  for (const Format& format : formats()) {
    if (format.write) append_item(names, format.extensions, "|");
  }
  return names;
}

}  // namespace tafnt::cli

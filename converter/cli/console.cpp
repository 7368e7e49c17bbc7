#include "cli/console.h"

#include <fmt/core.h>

#include <csignal>
#include <cstdio>

#include "io/platform.h"
#include "tafnt/unicode.h"

namespace tafnt::cli {
namespace {

thread_local std::string* held_lines = nullptr;
thread_local HeldOutput* held_output = nullptr;

std::string advice_for(Remedy remedy) {
  switch (remedy.kind) {
    case Remedy::none:
    case Remedy::fit_glyph:
      break;
    case Remedy::salvage:
      return "\"tafnt convert --salvage\" keeps what is whole";
    case Remedy::new_strip:
      return "\"tafnt convert --salvage --y-offset N\" does without the strip";
    case Remedy::redraw:
      return "paint it the gutter's blue, or give --salvage to keep what ran over at the right";
    case Remedy::cut_sheet:
      return "the GIMP plug-in can cut a plain sheet of 16 columns into a font";
    case Remedy::codepage:
      return fmt::format("give --codepage {}", remedy.value.empty() ? "PAGE" : remedy.value);
    case Remedy::own_page:
      return fmt::format("--codepage {} keeps the bytes", remedy.value);
    case Remedy::size:
      return "--size, --height or --like picks another";
    case Remedy::face:
      return "--face picks another";
    case Remedy::scale:
      return "\"tafnt convert --scale\" enlarges the letters";
    case Remedy::control_codes:
      return "--codes 0-255 keeps them";
    case Remedy::clip:
      return "give --fit clip, or leave those out";
    case Remedy::fewer_codes:
      return "fewer --codes may allow a larger one";
    case Remedy::listed_codes:
      return "to replace them, list them in --codes";
    case Remedy::donor:
      return "--donor FONT can supply those";
    case Remedy::extend:
      return "\"tafnt extend\" builds the right letters";
    case Remedy::localize:
      return "\"tafnt localize\" makes the game's files from UTF-8";
    case Remedy::raw_text:
      return "if it is in the game's code page already, give --raw-text";
    case Remedy::force:
      return "if that is meant, give --force";
    case Remedy::convert:
      return "\"tafnt convert\" makes the game's format from any font";
    case Remedy::extract:
      return "\"tafnt extract\" takes the fonts out of it";
  }
  return {};
}

}  // namespace

HeldMessages::HeldMessages() { held_lines = &lines_; }

HeldMessages::~HeldMessages() { held_lines = nullptr; }

void HeldMessages::release(const std::string& lines) {
  if (lines.empty()) return;
#ifdef SIGPIPE
  // That nobody reads the messages any more is no reason to leave a batch half done.
  const auto before = std::signal(SIGPIPE, SIG_IGN);
  std::fputs(lines.c_str(), stderr);
  std::signal(SIGPIPE, before);
#else
  std::fputs(lines.c_str(), stderr);
#endif
}

HeldOutput::HeldOutput(std::size_t limit) : limit_(limit) { held_output = this; }

HeldOutput::~HeldOutput() { held_output = nullptr; }

void HeldOutput::add(std::string_view more) {
  if (more.size() > limit_ - text_.size()) {
    throw Failure(fmt::format("the result passes the limit of {} bytes", limit_));
  }
  text_ += more;
}

std::string input_label(const std::string& name) { return name == "-" ? "standard input" : name; }

std::string advised(std::string text, Remedy remedy) {
  const std::string advice = advice_for(remedy);
  return advice.empty() ? std::move(text) : text + "; " + advice;
}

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
  say(describe(input_label(file), notice.place, advised(level + notice.text, notice.remedy)));
}

void say(const Report& report) {
  const Notice& notice = report.notice;
  if (!report.failed()) return say(to_utf8(report.file), notice);
  say(describe(to_utf8(report.file), notice.place, advised(notice.text, notice.remedy)));
}

FileData read_input(const std::string& name) {
  return name == "-" ? read_stream(stdin) : read_file(to_path(name));
}

void print(std::string_view text) {
  if (held_output) return held_output->add(text);
  about("standard output", [&](Notices&) { write_stream(stdout, as_bytes(text)); });
}

bool output_is_terminal() { return !held_output && platform::is_terminal(stdout); }

}  // namespace tafnt::cli

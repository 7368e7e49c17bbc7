#include "cli/help.h"

#include <fmt/core.h>

namespace tafnt::cli {
namespace {

/// Fills lines of at most 80 columns. The first is taken to start at column `indent` already.
std::string wrap(std::string_view text, std::size_t indent) {
  const std::size_t room = 80 - indent;
  std::string lines;
  while (text.size() > room) {
    const std::size_t end = text.rfind(' ', room);
    if (end == std::string_view::npos) break;
    lines.append(text.substr(0, end)).append("\n").append(indent, ' ');
    text.remove_prefix(end + 1);
  }
  return lines.append(text) + '\n';
}

}  // namespace

std::string option_heading(const Option& option) {
  std::string heading =
      fmt::format("{}{}{}", option.letter, option.letter.empty() ? "" : ", ", option.name);
  if (option.value.empty()) return heading;
  return option.implied.empty() ? fmt::format("{} {}", heading, option.value)
                                : fmt::format("{} [{}]", heading, option.value);
}

std::string program_help() {
  std::string text =
      fmt::format("tafnt - {}\n\nUsage: tafnt COMMAND ARGUMENTS\n\nCommands:\n", program_summary);
  for (const NamedCommand& command : commands) {
    text += fmt::format("  {:<9}{}\n", command.name, command.make()->spec().summary);
  }
  return text +
         "\nExample:\n  tafnt convert SMLFONT.FNT -o SMLFONT.bdf\n\n"
         "\"tafnt COMMAND --help\" has a command's options. \"tafnt --version\" has the version.\n";
}

std::string command_help(std::string_view name, const Spec& spec) {
  const bool has_options = !spec.options.empty();
  std::string text = fmt::format("Usage: tafnt {} {}{}\n\n{}\n\n{}{}", name, spec.usage,
                                 has_options ? " [OPTIONS]" : "", spec.summary,
                                 wrap(spec.details, 0), has_options ? "\nOptions:\n" : "");
  for (const Option& option : spec.options) {
    constexpr std::size_t room = 22;
    const std::string heading = option_heading(option);
    const std::string gap = heading.size() < room ? "" : '\n' + std::string(room + 2, ' ');
    text += fmt::format("  {:<22}{}{}", heading, gap, wrap(option.help, room + 2));
  }
  text += "\nExamples:\n";
  for (const std::string_view example : spec.examples) {
    text += fmt::format("  tafnt {} {}\n", name, example);
  }
  return text;
}

}  // namespace tafnt::cli

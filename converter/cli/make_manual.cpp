// Writes the man page or the bash completion at build time, from the commands' own Specs.
#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

#include "cli/help.h"
#include "tafnt/codepage.h"

namespace tafnt::cli {
namespace {

/// One line of roff text, which no character of `text` can turn into a request.
std::string roff(std::string_view text) {
  std::string line = "\\&";
  for (const char c : text) {
    if (c == '-' || c == '\'' || c == '\\') {
      line += c == '-' ? "\\-" : c == '\'' ? "\\(aq" : "\\e";
    } else {
      line += c;
    }
  }
  return line + '\n';
}

std::string man_section(std::string_view name, const Spec& spec) {
  std::string text = fmt::format(".SS {}{}{}", roff(fmt::format("tafnt {} {}", name, spec.usage)),
                                 roff(spec.summary), roff(spec.details));
  for (const Option& option : spec.options) {
    text += ".TP\n.B " + roff(option_heading(option)) + roff(option.help);
  }
  text += ".PP\n.EX\n";
  for (const std::string_view example : spec.examples) {
    text += roff(fmt::format("tafnt {} {}", name, example));
  }
  return text + ".EE\n";
}

std::string man_page() {
  std::string text = fmt::format(
      ".\\\" -*- coding: UTF-8 -*-\n.TH TAFNT 1 \"\" \"tafnt {}\"\n.SH NAME\ntafnt \\- {}\n"
      ".SH SYNOPSIS\n.B tafnt\n.I COMMAND ARGUMENTS\n.SH DESCRIPTION\n"
      "A FONT is of any format that tafnt writes, or any that FreeType opens.\n"
      "Its content decides, not its name.\nA name of \\- is standard input or output.\n"
      ".SH COMMANDS\n",
      TAFNT_VERSION, program_summary);
  for (const NamedCommand& command : commands) {
    text += man_section(command.name, command.make()->spec());
  }
  return text +
         ".SH EXIT STATUS\n0 when done, 1 when refused or failed, and 2 for wrong usage.\n"
         ".B diff\nfollows\n.BR diff (1).\n";
}

/// The words to offer as an option's value; empty for a file.
std::string choices(const Option& option) {
  std::string words;
  if (option.value == "PAGE") {
    for (const CodePage& page : codepages()) words.append(page.name).append(" ");
  } else if (option.value.find('|') != std::string_view::npos) {
    words = option.value;
    std::ranges::replace(words, '|', ' ');
  }
  return words;
}

std::string bash_completion() {
  std::string names;
  std::string cases;
  for (const NamedCommand& command : commands) {
    names.append(command.name).append(" ");
    std::string options;
    const auto instance = command.make();
    for (const Option& option : instance->spec().options) {
      options.append(option.name).append(" ");
      if (choices(option).empty()) continue;
      cases +=
          fmt::format("    {}:{}:*) words='{}' ;;\n", command.name, option.name, choices(option));
    }
    cases += fmt::format("    {}:*:-*) words='{}--help' ;;\n", command.name, options);
  }
  return fmt::format(R"(# shellcheck shell=bash
_tafnt() {{
  local words=''
  case "${{COMP_WORDS[1]}}:$3:$2" in
{}  esac
  if ((COMP_CWORD == 1)); then words='{}--help --version'; fi
  # shellcheck disable=SC2207  # No word has a space, and bash 3 has no mapfile.
  COMPREPLY=($(compgen -W "$words" -- "$2"))
}}
complete -o default -F _tafnt tafnt
)",
                     cases, names);
}

}  // namespace
}  // namespace tafnt::cli

int main(int argc, char** argv) {
  const bool man = argc > 1 && std::string_view(argv[1]) == "man";
  const std::string text = man ? tafnt::cli::man_page() : tafnt::cli::bash_completion();
  return std::fputs(text.c_str(), stdout) < 0;
}

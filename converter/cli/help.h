// The text of --help.
#pragma once

#include <string>

#include "cli/command.h"

namespace tafnt::cli {

std::string program_help();
std::string command_help(std::string_view name, const Spec& spec);

/// "-o, --output FILE".
std::string option_heading(const Option& option);

}  // namespace tafnt::cli

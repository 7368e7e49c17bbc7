// The program, apart from how its system starts it.
#pragma once

#include "cli/command.h"

namespace tafnt::cli {

/// Expands the wildcards of one operand, where no shell has done so.
using Expander = Arguments (*)(const std::string& pattern);

/// `arguments` are UTF-8 and lack the program's name. Returns the exit status.
int run(const Arguments& arguments, Expander expand = nullptr);

}  // namespace tafnt::cli

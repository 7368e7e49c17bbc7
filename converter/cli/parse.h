// Reads a command's arguments.
#pragma once

#include <optional>

#include "cli/command.h"

namespace tafnt::cli {

/// Hands each option its value and returns the operands, or nothing if help was asked for.
/// Throws UsageError.
std::optional<Arguments> parse(const Spec& spec, const Arguments& arguments);

/// Hands one option all the values that were given for it. Throws UsageError.
void take_values(const Option& option, const Arguments& values);

}  // namespace tafnt::cli

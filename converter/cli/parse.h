// Reads a command's arguments.
#pragma once

#include <optional>

#include "cli/command.h"

namespace tafnt::cli {

/// Hands each option its value and returns the operands, or nothing if help was asked for.
/// Throws UsageError.
std::optional<Arguments> parse(const Spec& spec, Arguments arguments);

}  // namespace tafnt::cli

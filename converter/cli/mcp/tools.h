// The inspecting commands as tools of the Model Context Protocol.
#pragma once

#include <optional>

#include "cli/json.h"

namespace tafnt::cli::mcp {

/// Each tool's name, description and schema.
Json list_tools();

/// The result of a call, or nothing if there is no such tool.
std::optional<Json> call_tool(const std::string& name, const Json& arguments);

}  // namespace tafnt::cli::mcp

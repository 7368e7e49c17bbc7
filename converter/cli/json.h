// JSON results.
#pragma once

#include <nlohmann/json.hpp>

#include "cli/console.h"

namespace tafnt::cli {

using Json = nlohmann::ordered_json;

/// In ASCII, so that no name can reach the terminal as a control code or as bad UTF-8.
inline void print_json(const Json& json) {
  print(json.dump(2, ' ', true, Json::error_handler_t::replace) + '\n');
}

}  // namespace tafnt::cli

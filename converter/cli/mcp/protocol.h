// The Model Context Protocol, in its stateless revision and in those that start with a handshake.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace tafnt::cli::mcp {

inline constexpr std::size_t longest_message = std::size_t{1} << 20;

/// The line that answers a message, or nothing where none is due. Of a message past the limit, the
/// start will do.
std::string answer(std::string_view message);

}  // namespace tafnt::cli::mcp

// The container of a TrueType font: big-endian tables behind a directory.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <map>
#include <string_view>

#include "tafnt/bytes.h"

namespace tafnt::truetype {

struct Table : Bytes {
  /// Each value as 16 bits, signed or not.
  Table& words(std::initializer_list<std::int64_t> values) {
    for (const std::int64_t value : values) {
      push_back(static_cast<std::uint8_t>(value >> 8));
      push_back(static_cast<std::uint8_t>(value));
    }
    return *this;
  }
  Table& longs(std::initializer_list<std::int64_t> values);
  Table& add(ByteView bytes);
  Table& zeros(std::size_t count);

  /// The three fields that help a binary search among `count` items of `size` bytes.
  Table& search_fields(int count, int size);
};

/// Joins the tables, and fills in the checksum of `head`.
Bytes write_sfnt(const std::map<std::string_view, Table>& tables);

/// Empty if `file` is not TrueType, or lacks the table.
ByteView find_table(ByteView file, std::string_view tag);

}  // namespace tafnt::truetype

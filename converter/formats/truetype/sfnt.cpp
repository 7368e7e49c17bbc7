#include "formats/truetype/sfnt.h"

#include <algorithm>
#include <bit>

namespace tafnt::truetype {
namespace {

constexpr std::uint32_t sfnt_version = 0x10000;
constexpr std::size_t header_size = 12;
constexpr std::size_t entry_size = 16;

/// Bytes past the end count as 0, as a table's padding does.
std::uint32_t long_at(ByteView bytes, std::size_t at) {
  std::uint32_t value = 0;
  for (std::size_t i = at; i < at + 4; ++i) value = value << 8 | (i < bytes.size() ? bytes[i] : 0);
  return value;
}

std::uint32_t checksum(ByteView bytes) {
  std::uint32_t sum = 0;
  for (std::size_t at = 0; at < bytes.size(); at += 4) sum += long_at(bytes, at);
  return sum;
}

}  // namespace

Table& Table::words(std::initializer_list<std::int64_t> values) {
  for (const std::int64_t value : values) {
    push_back(static_cast<std::uint8_t>(value >> 8));
    push_back(static_cast<std::uint8_t>(value));
  }
  return *this;
}

Table& Table::longs(std::initializer_list<std::int64_t> values) {
  for (const std::int64_t value : values) words({value >> 16, value});
  return *this;
}

Table& Table::add(ByteView bytes) {
  insert(end(), bytes.begin(), bytes.end());
  return *this;
}

Table& Table::zeros(std::size_t count) {
  resize(size() + count);
  return *this;
}

Table& Table::search_fields(int count, int size) {
  const int steps = std::max(static_cast<int>(std::bit_width(static_cast<unsigned>(count))) - 1, 0);
  return words({size << steps, steps, count * size - (size << steps)});
}

Bytes write_sfnt(const std::map<std::string_view, Table>& tables) {
  const auto count = static_cast<int>(tables.size());
  const auto start = static_cast<std::int64_t>(header_size + entry_size * count);
  Table file;
  file.longs({sfnt_version}).words({count}).search_fields(count, entry_size);
  Table body;
  std::size_t head = 0;
  for (const auto& [tag, table] : tables) {
    if (tag == "head") head = start + body.size();
    file.add(as_bytes(tag)).longs({checksum(table), start + std::ssize(body), std::ssize(table)});
    body.add(table).zeros(-table.size() & 3);
  }
  file.add(body);

  constexpr std::uint32_t sum_of_file = 0xB1B0AFBA;
  constexpr std::size_t adjustment = 8;
  std::ranges::copy(Table().longs({sum_of_file - checksum(file)}), &file[head + adjustment]);
  return file;
}

ByteView find_table(ByteView file, std::string_view tag) {
  if (long_at(file, 0) != sfnt_version) return {};
  const std::size_t end =
      std::min(header_size + entry_size * (long_at(file, 4) >> 16), file.size());
  for (std::size_t at = header_size; at + entry_size <= end; at += entry_size) {
    if (as_text(file).substr(at, 4) != tag) continue;
    const ByteView rest = file.subspan(std::min<std::size_t>(long_at(file, at + 8), file.size()));
    return rest.first(std::min<std::size_t>(long_at(file, at + 12), rest.size()));
  }
  return {};
}

}  // namespace tafnt::truetype

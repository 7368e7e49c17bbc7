#include "formats/truetype/sfnt.h"

#include <algorithm>
#include <bit>

#include "core/bits.h"

namespace tafnt::truetype {
namespace {

constexpr std::uint32_t sfnt_version = 0x10000;
constexpr std::size_t header_size = 12;
constexpr std::size_t entry_size = 16;

/// Bytes past the end count as 0, as a table's padding does.
std::uint32_t long_at(ByteView bytes, std::size_t at) {
  return at < bytes.size() ? load_word(&bytes[at], bytes.size() - at) >> 32 : 0;
}

std::uint32_t checksum(ByteView bytes) {
  std::uint32_t sum = 0;
  for (std::size_t at = 0; at < bytes.size(); at += 4) sum += long_at(bytes, at);
  return sum;
}

}  // namespace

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
  std::int64_t at = start;
  std::size_t head = 0;
  std::uint32_t sum = 0;
  for (const auto& [tag, table] : tables) {
    if (tag == "head") head = at;
    const std::uint32_t own = checksum(table);
    file.add(as_bytes(tag)).longs({own, at, std::ssize(table)});
    sum += own;
    at += (std::ssize(table) + 3) / 4 * 4;
  }
  sum += checksum(file);
  file.reserve(at);
  for (const auto& [tag, table] : tables) file.add(table).zeros(-table.size() & 3);

  constexpr std::uint32_t sum_of_file = 0xB1B0AFBA;
  constexpr std::size_t adjustment = 8;
  std::ranges::copy(Table().longs({sum_of_file - sum}), &file[head + adjustment]);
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

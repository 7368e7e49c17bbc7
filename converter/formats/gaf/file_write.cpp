#include <algorithm>
#include <array>
#include <map>

#include "core/numbers.h"
#include "formats/gaf/file.h"

namespace tafnt::gaf {
namespace {

/// Makes the choices that the retail files' packer made.
Bytes packed_row(const Shape& shape, int y) {
  constexpr int longest_skip = 127;
  constexpr int longest_run = 64;
  const int width = shape.mask.width();
  const auto pixel = [&](int x) { return shape.mask.ink(x, y) ? shape.shades[y * width + x] : -1; };

  Bytes row;
  std::size_t literal_at = 0;
  int literals = 0;
  for (int x = 0; x < width;) {
    int count = 1;
    while (x + count < width && pixel(x + count) == pixel(x)) ++count;
    if (pixel(x) < 0) {
      if (count == width) return {};
      count = std::min(count, longest_skip);
      append_number(row, count << 1 | 1, 1);
      literals = 0;
    } else if (count >= (literals == 0 ? 2 : 3)) {
      count = std::min(count, longest_run);
      append_number(row, (count - 1) << 2 | 2 | pixel(x) << 8, 2);
      literals = 0;
    } else {
      count = 1;
      if (literals == 0) literal_at = row.size();
      if (literals == 0) row.push_back(0);
      row[literal_at] = static_cast<std::uint8_t>(literals << 2);
      append_number(row, pixel(x), 1);
      literals = (literals + 1) % longest_run;
    }
    x += count;
  }
  return row;
}

void append_pixels(Bytes& file, const Shape& shape) {
  for (int y = 0; y < shape.mask.height(); ++y) {
    const Bytes row = packed_row(shape, y);
    append_number(file, row.size(), 2);
    append_bytes(file, row);
  }
}

void append_header(Bytes& file, const Cel& cel, std::size_t data) {
  const Shape& shape = cel.shape;
  for (const int value : {shape.advance, shape.mask.height(), -shape.left, -shape.top}) {
    append_number(file, value, 2);
  }
  constexpr std::uint8_t is_packed = 1;
  append_bytes(file, std::array<std::uint8_t, 8>{cel.key, is_packed, 0, cel.blend});
  append_number(file, data, 4);
  append_number(file, cel.junk, 4);
}

}  // namespace

Bytes write_file(const Entry& entry) {
  Bytes file(file_header_size);
  std::vector<std::size_t> data;
  std::map<std::uint32_t, std::size_t> firsts;  // By block, the first frame that has it.
  for (const Cel& cel : entry.cels) {
    const std::size_t first = firsts.try_emplace(cel.block, data.size()).first->second;
    const Shape& other = entry.cels[first].shape;
    const bool shares = cel.block != 0 && first < data.size() && other.mask == cel.shape.mask &&
                        other.shades == cel.shape.shades;
    data.push_back(shares ? data[first] : file.size());
    if (!shares) append_pixels(file, cel.shape);
  }
  file.resize((file.size() + 3) / 4 * 4);

  // Each frame has a header of its own, because the game's loader changes them in place.
  const std::size_t headers = file.size();
  for (std::size_t i = 0; i < data.size(); ++i) append_header(file, entry.cels[i], data[i]);

  Bytes start;
  for (const std::size_t value :
       {std::size_t{file_version}, std::size_t{1}, std::size_t{0}, file.size()}) {
    append_number(start, value, 4);
  }
  std::ranges::copy(start, file.begin());

  append_number(file, data.size(), 2);
  append_number(file, entry.loops, 6);
  append_bytes(file, entry.name);
  for (std::size_t i = 0; i < data.size(); ++i) {
    append_number(file, headers + i * frame_header_size, 4);
    append_number(file, entry.cels[i].duration, 4);
  }
  return file;
}

}  // namespace tafnt::gaf

#include <algorithm>
#include <array>
#include <map>
#include <span>

#include "core/numbers.h"
#include "core/shapes.h"
#include "formats/gaf/file.h"

namespace tafnt::gaf {
namespace {

constexpr int not_drawn = -1;

/// Makes the choices that the retail files' packer made. Returns the end of what it stored, which
/// is at most two bytes a pixel.
std::uint8_t* pack_row(std::span<const int> pixels, std::uint8_t* out) {
  constexpr int longest_skip = 127;
  constexpr int longest_run = 64;
  const int width = static_cast<int>(pixels.size());
  std::uint8_t* literal_command = nullptr;
  int literals = 0;
  for (int x = 0; x < width;) {
    const int pixel = pixels[x];
    int count = 1;
    while (x + count < width && pixels[x + count] == pixel) ++count;
    if (pixel == not_drawn) {
      if (count == width) break;
      count = std::min(count, longest_skip);
      *out++ = count << 1 | 1;
      literals = 0;
    } else if (count >= (literals == 0 ? 2 : 3)) {
      count = std::min(count, longest_run);
      *out++ = (count - 1) << 2 | 2;
      *out++ = pixel;
      literals = 0;
    } else {
      count = 1;
      if (literals == 0) literal_command = out++;
      *literal_command = literals << 2;
      *out++ = pixel;
      literals = (literals + 1) % longest_run;
    }
    x += count;
  }
  return out;
}

void append_pixels(Bytes& file, const Shape& shape) {
  const std::size_t width = shape.mask.width();
  const std::size_t height = shape.mask.height();
  std::vector<int> pixels(width * height, not_drawn);
  for_each_pixel(shape, [&](int x, int y, std::uint8_t shade) {
    pixels[(y - shape.top) * width + x - shape.left] = shade;
  });

  const std::size_t start = file.size();
  file.resize(start + 2 * (width + 1) * height);
  std::uint8_t* row = file.data() + start;
  for (std::size_t y = 0; y < height; ++y) {
    std::uint8_t* const end = pack_row(std::span(pixels).subspan(y * width, width), row + 2);
    const std::ptrdiff_t size = end - row - 2;
    row[0] = size & 0xFF;
    row[1] = size >> 8;
    row = end;
  }
  file.resize(row - file.data());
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
  Bytes header;
  for (const std::uint32_t value : {file_version, 1U, 0U, 0U}) append_number(header, value, 4);
  return with_first_entry(std::move(header), entry);
}

Bytes with_first_entry(Bytes file, const Entry& entry) {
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

  Bytes pointer;
  append_number(pointer, file.size(), 4);
  std::ranges::copy(pointer, &file[file_header_size - pointer.size()]);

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

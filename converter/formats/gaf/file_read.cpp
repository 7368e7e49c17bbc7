#include <algorithm>
#include <cstdlib>
#include <set>

#include "core/message.h"
#include "core/numbers.h"
#include "core/shapes.h"
#include "formats/gaf/file.h"

namespace tafnt::gaf {
namespace {

struct FrameHeader {
  std::size_t at;
  int width;
  int height;
  int x;
  int y;
  std::uint8_t key;
  bool is_packed;
  int parts;
  std::uint8_t blend;
  std::uint32_t data;
  std::uint32_t junk;

  Rect box() const { return Rect{0, 0, width, height}.moved(-x, -y); }
  bool draws_as(const FrameHeader& other) const {
    return data == other.data && box() == other.box() && key == other.key &&
           is_packed == other.is_packed && parts == other.parts;
  }
};

class FileReader {
 public:
  explicit FileReader(ByteView bytes) : bytes_(bytes) {}

  File read() && {
    const ByteView header = part(0, file_header_size - 4, "the header");
    file_.entry_count = u32(header, 4);
    if (file_.entry_count == 0) not_a_font("it is empty");
    const std::size_t at = u32(part(header.size(), 4, "the header"), 0);
    const ByteView entry = part(at, entry_size, "the first entry");
    std::ranges::copy(entry.last(file_.entry.name.size()), file_.entry.name.begin());
    file_.entry.loops = u16(entry, 2);

    const std::size_t count = u16(entry, 0);
    if (count <= 'I') {
      not_a_font(fmt::format("it has {}, too few to reach the letters", counted(count, "frame")));
    }
    const ByteView table = part(at + entry_size, count * table_row_size, "the table of frames");
    std::vector<FrameHeader> frames;
    for (std::size_t code = 0; code < std::min<std::size_t>(count, code_count); ++code) {
      frames.push_back(frame_header(u32(table, code * table_row_size)));
    }
    require_letters(frames);

    std::set<std::size_t> seen;
    file_.entry.cels.reserve(frames.size());
    for (const FrameHeader& frame : frames) {
      const std::size_t code = file_.entry.cels.size();
      file_.aliases[code] = !seen.insert(frame.at).second;
      // Most frames of a font are the box of a missing letter, which is decoded once.
      const bool is_box = code != 0 && frame.parts == 0 && frame.draws_as(frames[0]);
      file_.entry.cels.push_back({is_box ? file_.entry.cels[0].shape : shape_of(frame),
                                  frame.height, frame.key, frame.blend, frame.junk,
                                  u32(table, code * table_row_size + 4), frame.data});
    }
    return std::move(file_);
  }

 private:
  [[noreturn]] static void not_a_font(const std::string& why) {
    throw Error(Error::Kind::wrong_format,
                "this GAF is a picture or an animation, not a font: " + why);
  }

  [[noreturn]] static void damaged(std::size_t at, const std::string& what) {
    throw Error(Error::Kind::damaged, Place::byte(at), what);
  }

  [[noreturn]] void cut_short(std::size_t at, std::string_view what) const {
    damaged(at, fmt::format("{} runs past the end of the file, which has {} bytes; it was cut "
                            "short or is damaged",
                            what, bytes_.size()));
  }

  ByteView part(std::size_t at, std::size_t size, std::string_view what) {
    if (at > bytes_.size() || size > bytes_.size() - at) cut_short(at, what);
    file_.end = std::max(file_.end, at + size);
    return bytes_.subspan(at, size);
  }

  FrameHeader frame_header(std::size_t at) {
    const ByteView bytes = part(at, frame_header_size, "a frame's header");
    return {at,
            u16(bytes, 0),
            u16(bytes, 2),
            static_cast<std::int16_t>(u16(bytes, 4)),
            static_cast<std::int16_t>(u16(bytes, 6)),
            bytes[8],
            bytes[9] != 0,
            bytes[10],
            bytes[11],
            u32(bytes, 16),
            u32(bytes, 20)};
  }

  /// A letter starts at the pen and stands on the baseline. A sprite is placed by its middle, and
  /// the frames of a film are all alike and placed by their corner.
  static void require_letters(const std::vector<FrameHeader>& frames) {
    const auto capitals =
        std::span(frames).subspan('A').first(std::min<std::size_t>(frames.size() - 'A', 26));
    const auto most = [&](const auto& test) {
      return std::ranges::count_if(capitals, test) * 2 > std::ssize(capitals);
    };
    const bool film = std::ranges::all_of(capitals, [&](const FrameHeader& each) {
      return each.width == capitals[0].width && each.y * 2 <= each.height;
    });
    if (film ||
        most([](const FrameHeader& each) { return 4 * std::abs(each.x) > each.width + 3; })) {
      not_a_font("its frames are not placed as letters are");
    }
  }

  void spend(const FrameHeader& frame, Rect box) {
    if (std::max(box.width(), box.height()) > max_extent) {
      throw Error(Error::Kind::refused, Place::byte(frame.at),
                  fmt::format("a frame is {} x {} pixels, and the limit is {} a side", box.width(),
                              box.height(), max_extent));
    }
    pixels_ += static_cast<std::size_t>(box.width() + 1) * box.height();
    if (pixels_ > max_pixels) {
      throw Error(Error::Kind::refused, Place::byte(frame.at),
                  fmt::format("the frames pass the limit of {} pixels in all", max_pixels));
    }
  }

  Shape shape_of(const FrameHeader& frame) {
    spend(frame, frame.box());
    if (frame.parts == 0) {
      return drawn_shape(frame.width, frame.box(), [&](const Sketch& to) { draw(frame, to); });
    }
    const ByteView pointers = part(frame.data, 4 * frame.parts, "a list of sub-frames");
    std::vector<FrameHeader> parts;
    Rect box = frame.box();
    for (int i = 0; i < frame.parts; ++i) {
      const FrameHeader& each = parts.emplace_back(frame_header(u32(pointers, 4 * i)));
      if (each.parts != 0) damaged(each.at, "a sub-frame has sub-frames of its own");
      spend(each, each.box());
      box = box | each.box();
    }
    spend(frame, box);
    return drawn_shape(frame.width, box, [&](const Sketch& to) {
      for (const FrameHeader& each : parts) draw(each, to);
    });
  }

  void draw(const FrameHeader& frame, Sketch sketch) {
    std::size_t at = frame.data;
    for (int y = 0; y < frame.height && frame.width != 0; ++y) {
      const std::size_t size =
          frame.is_packed ? u16(part(at, 2, "a row of pixels"), 0) : frame.width;
      at += frame.is_packed ? 2 : 0;
      const ByteView row = part(at, size, "a row of pixels");
      const Sketch::Row out = sketch.row(-frame.x, y - frame.y);
      for (int x = 0; x < frame.width && !frame.is_packed; ++x) {
        if (row[x] != frame.key) out.set(x, row[x]);
      }
      if (frame.is_packed) unpack_row(row, at, frame.width, out);
      at += size;
    }
  }

  static void unpack_row(ByteView row, std::size_t at, int width, Sketch::Row out) {
    int x = 0;
    for (std::size_t i = 0; i < row.size() && x < width;) {
      const int command = row[i++];
      if ((command & 1) != 0) {
        if (command == 1) damaged(at + i - 1, "a run skips no pixels");
        x += command >> 1;
        continue;
      }
      const int count = (command >> 2) + 1;
      const int step = (command & 2) != 0 ? 0 : 1;  // A repeat has one pixel for all.
      const std::size_t used = step * (count - 1) + 1;
      if (count > width - x || used > row.size() - i) {
        damaged(at + i - 1, "a run of pixels does not fit its row");
      }
      const std::uint8_t* from = &row[i];
      for (const int end = x + count; x < end; from += step) out.set(x++, *from);
      i += used;
    }
    // The game would read on, into the next row.
    if (!row.empty() && x < width) damaged(at, "a row of pixels is shorter than its frame");
  }

  ByteView bytes_;
  File file_;
  std::size_t pixels_ = 0;
};

}  // namespace

File read_file(ByteView bytes) { return FileReader(bytes).read(); }

}  // namespace tafnt::gaf

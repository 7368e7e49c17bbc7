#include "support/archive.h"

#include <zlib.h>

#include <numeric>

namespace tafnt::test {
namespace {

void append(Bytes& to, ByteView bytes) { to.insert(to.end(), bytes.begin(), bytes.end()); }

/// Copies only runs of one byte, which is enough to make a copy overlap its own output.
Bytes pack_lz77(ByteView in) {
  Bytes out;
  std::size_t control = 0;
  for (std::size_t at = 0, item = 0; at <= in.size(); ++item) {
    if (item % 8 == 0) {
      control = out.size();
      out.push_back(0);
    }
    std::size_t run = 0;
    while (at % 4096 != 0 && at + run < in.size() && run < 17 && in[at + run] == in[at - 1]) ++run;
    if (at < in.size() && run < 2) {
      out.push_back(in[at++]);
      continue;
    }
    const std::size_t word = at == in.size() ? 0 : at % 4096 * 16 + run - 2;
    out[control] |= 1 << item % 8;
    out.push_back(static_cast<std::uint8_t>(word));
    out.push_back(static_cast<std::uint8_t>(word >> 8));
    at += std::max<std::size_t>(run, 1);
  }
  return out;
}

Bytes pack_zlib(ByteView in) {
  uLongf size = compressBound(static_cast<uLong>(in.size()));
  Bytes out(size);
  compress(out.data(), &size, in.data(), static_cast<uLong>(in.size()));
  out.resize(size);
  return out;
}

Bytes pack_chunk(ByteView in, Packing packing) {
  Bytes payload = packing == Packing::lz77 ? pack_lz77(in) : pack_zlib(in);
  for (std::size_t i = 0; i < payload.size(); ++i) {
    payload[i] = static_cast<std::uint8_t>((payload[i] ^ i) + i);
  }
  Bytes chunk{'S', 'Q', 'S', 'H', 2, static_cast<std::uint8_t>(packing), 1};
  chunk.resize(19);
  put_u32(chunk, 7, payload.size());
  put_u32(chunk, 11, in.size());
  put_u32(chunk, 15, std::accumulate(payload.begin(), payload.end(), 0U));
  append(chunk, payload);
  return chunk;
}

struct Packer {
  Packing packing;
  Bytes out = Bytes(20);
  std::vector<std::pair<std::size_t, ByteView>> files = {};

  std::size_t reserve(std::size_t count) {
    out.resize(out.size() + count);
    return out.size() - count;
  }

  std::size_t add_folder(const std::vector<Node>& nodes) {
    const std::size_t folder = reserve(8);
    std::size_t slot = reserve(9 * nodes.size());
    put_u32(out, folder, nodes.size());
    put_u32(out, folder + 4, slot);
    for (const Node& node : nodes) {
      put_u32(out, slot, out.size());
      append(out, as_bytes({node.name.c_str(), node.name.size() + 1}));
      const bool is_folder = !node.children.empty();
      const std::size_t target = is_folder ? add_folder(node.children) : reserve(9);
      if (!is_folder) files.emplace_back(target, as_bytes(node.content));
      put_u32(out, slot + 4, target);
      out[slot + 8] = is_folder;
      slot += 9;
    }
    return folder;
  }

  void add_content(std::size_t record, ByteView content) {
    put_u32(out, record, out.size());
    put_u32(out, record + 4, content.size());
    out[record + 8] = static_cast<std::uint8_t>(packing);
    if (packing == Packing::stored) return append(out, content);
    const std::size_t count = (content.size() + 65535) / 65536;
    const std::size_t lengths = reserve(4 * count);
    for (std::size_t i = 0; i < count; ++i) {
      const ByteView rest = content.subspan(i * 65536);
      const Bytes chunk =
          pack_chunk(rest.first(std::min<std::size_t>(rest.size(), 65536)), packing);
      put_u32(out, lengths + 4 * i, chunk.size());
      append(out, chunk);
    }
  }
};

class MemorySource : public Source {
 public:
  explicit MemorySource(Bytes bytes) : bytes_(std::move(bytes)) {}
  std::uint64_t size() const override { return bytes_.size(); }
  Bytes read(std::uint64_t offset, std::size_t count) const override {
    return {bytes_.data() + offset, bytes_.data() + offset + count};
  }

 private:
  Bytes bytes_;
};

}  // namespace

void put_u32(Bytes& bytes, std::size_t at, std::size_t value) {
  for (std::size_t i = 0; i < 4; ++i) bytes[at + i] = static_cast<std::uint8_t>(value >> 8 * i);
}

Bytes pack(const std::vector<Node>& root, Packing packing, std::uint8_t key) {
  Packer packer{packing};
  const std::size_t root_at = packer.add_folder(root);
  Bytes& out = packer.out;
  put_u32(out, 0, 0x49504148);
  put_u32(out, 4, 0x10000);
  put_u32(out, 8, out.size());
  put_u32(out, 12, key);
  put_u32(out, 16, root_at);
  for (const auto& [record, content] : packer.files) packer.add_content(record, content);
  for (std::size_t at = 20; key != 0 && key != 0xFF && at < out.size(); ++at) {
    out[at] ^= static_cast<std::uint8_t>((key << 2 | key >> 6) ^ at);
  }
  append(out, as_bytes("Copyright 1997 Cavedog Entertainment"));
  return out;
}

std::unique_ptr<Source> source_of(Bytes bytes) {
  return std::make_unique<MemorySource>(std::move(bytes));
}

}  // namespace tafnt::test

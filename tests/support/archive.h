// Builds HPI archives, which the product only reads.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "tafnt/tafnt.h"

namespace tafnt::test {

struct Node {
  std::string name;
  std::string content = {};
  std::vector<Node> children = {};  ///< With any, the node is a folder.
};

enum class Packing { stored, lz77, zlib };

Bytes pack(const std::vector<Node>& root, Packing packing = Packing::stored, std::uint8_t key = 0);

std::unique_ptr<Source> source_of(Bytes bytes);

void put_u32(Bytes& bytes, std::size_t at, std::size_t value);

}  // namespace tafnt::test

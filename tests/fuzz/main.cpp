// libFuzzer's entry, compiled once for each TARGET.
#include "targets.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  tafnt::fuzz::TARGET({data, size});
  return 0;
}

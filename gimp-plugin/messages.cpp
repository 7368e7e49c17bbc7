#include "messages.h"

#include "api.h"
#include "tafnt/file.h"

namespace tafnt::gimp {
namespace {

std::string short_name(const char* path) { return path ? to_utf8(to_path(path).filename()) : ""; }

}  // namespace

void tell(const char* path, const Notices& notices) {
  std::string text;
  for (const Notice& notice : notices) {
    if (notice.level == Notice::Level::note) continue;
    text += (text.empty() ? "" : "\n") + describe(short_name(path), notice.place, notice.text);
  }
  if (!text.empty()) gimp_message(text.c_str());
}

std::string explain(const char* path, const std::exception& error) {
  const auto* ours = dynamic_cast<const Error*>(&error);
  return describe(short_name(path), ours ? ours->place() : Place{}, error.what());
}

}  // namespace tafnt::gimp

#include "messages.h"

#include "api.h"
#include "core/message.h"
#include "tafnt/file.h"

namespace tafnt::gimp {
namespace {

std::string short_name(const char* path) { return path ? to_utf8(to_path(path).filename()) : ""; }

std::string advised(std::string text, Remedy remedy) {
  switch (remedy.kind) {
    case Remedy::new_strip:
      return text + "; Font Settings draws a new strip";
    case Remedy::codepage:
      return text + (remedy.value.empty()
                         ? "; Font Settings sets the code page"
                         : fmt::format("; File > Create can load it in {}", remedy.value));
    case Remedy::force:
      return text + "; export under another name";
    case Remedy::convert:
      return text + "; File > Create > Total Annihilation Font starts from any font";
    case Remedy::salvage:
    case Remedy::extract:
      return text + "; the tafnt program can get fonts out of such a file";
    default:
      return text;
  }
}

}  // namespace

void tell(const char* path, const Notices& notices) {
  std::string text;
  for (const Notice& notice : notices) {
    append_item(text, describe(short_name(path), notice.place, advised(notice.text, notice.remedy)),
                "\n");
  }
  if (!text.empty()) gimp_message(text.c_str());
}

std::string explain(const char* path, const std::exception& error) {
  const auto* ours = dynamic_cast<const Error*>(&error);
  if (!ours) return describe(short_name(path), {}, error.what());
  return describe(short_name(path), ours->place(), advised(ours->what(), ours->remedy()));
}

}  // namespace tafnt::gimp

#include "support/testing.h"

#include <cstdlib>
#include <set>

namespace tafnt::test {

namespace fs = std::filesystem;

// Taken before any test changes folder: under Wine, the host's files are on the first drive only.
const Path host_root = fs::current_path().root_path();

Path host_path(std::string_view absolute) { return host_root / to_path(absolute); }

testing::AssertionResult contains(std::string_view text, std::string_view part) {
  if (text.find(part) != std::string_view::npos) return testing::AssertionSuccess() << text;
  return testing::AssertionFailure() << '"' << part << "\" is not in \"" << text << '"';
}

std::string refusal(const std::function<void()>& step) {
  try {
    step();
  } catch (const Error& error) {
    return describe("f", error.place(), error.what());
  }
  return "(accepted)";
}

std::string told(const Notices& notices) {
  std::string lines;
  for (const Notice& notice : notices) lines += describe("f", notice.place, notice.text) + '\n';
  return lines;
}

Bytes bytes_of(const Path& path) {
  const FileData data = read_file(path);
  return {data.bytes().begin(), data.bytes().end()};
}

std::string text_of(const Path& path) { return std::string(as_text(bytes_of(path))); }

Path test_file(std::string_view name) { return host_path(TAFNT_TESTS) / name; }

Font sample_font() { return load(bytes_of(test_file("data/sample.fnt"))).font; }

Bytes system_font(std::string_view name) {
  const Path path = host_path("/usr/share") / name;
  return exists(path) ? bytes_of(path) : Bytes();
}

Load load(ByteView file, const LoadOptions& options) {
  Notices notices;
  Font font = load_font(file, notices, options).font;
  return {std::move(font), told(notices)};
}

Load load(std::string_view text, const LoadOptions& options) {
  return load(as_bytes(text), options);
}

Typeface typeface(ByteView file, const LoadOptions& options) {
  Notices unheard;
  return load_typeface(file, unheard, options);
}

Load merged(ByteView base, ByteView donor, const LoadOptions& options) {
  Notices notices;
  const Typeface face = load_base(base, notices, options);
  Font font =
      cells_of(merge_fonts(face, load_donor(donor, face, notices, options), notices, options));
  return {std::move(font), told(notices)};
}

LoadOptions in_page(std::string_view name) {
  LoadOptions options;
  options.codepage = &parse_codepage(name);
  return options;
}

Remedy::Kind remedy_for(const std::function<void()>& step) {
  try {
    step();
  } catch (const Error& error) {
    return error.remedy().kind;
  }
  return Remedy::none;
}

InFolder::InFolder() : home_(fs::current_path()) {
  std::random_device random;
  do {
    folder_ = fs::temp_directory_path() / ("tafnt-test-" + std::to_string(random()));
  } while (!create_directory(folder_));
  current_path(folder_);
}

InFolder::~InFolder() {
  std::error_code ignored;
  current_path(home_, ignored);
  remove_all(folder_, ignored);
}

void InFolder::put(std::string_view name, ByteView content) {
  make_folder(to_path(name).parent_path());
  write_file(to_path(name), content);
}

std::string InFolder::files_in(std::string_view folder) {
  std::set<std::u8string> names;
  for (const auto& entry : fs::recursive_directory_iterator(to_path(folder))) {
    if (!entry.is_directory()) {
      names.insert(entry.path().lexically_relative(to_path(folder)).generic_u8string());
    }
  }
  std::string list;
  for (const std::u8string& name : names) {
    list.append(list.empty() ? "" : " ").append(name.begin(), name.end());
  }
  return list;
}

}  // namespace tafnt::test

/// Tells Meson of a run that skipped everything. With TAFNT_NO_SKIPS set, any skip is a failure.
int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  if (RUN_ALL_TESTS() != 0) return 1;
  const testing::UnitTest& run = *testing::UnitTest::GetInstance();
  if (run.test_to_run_count() == 0) return 1;
  if (run.skipped_test_count() > 0 && std::getenv("TAFNT_NO_SKIPS")) return 1;
  return run.successful_test_count() == 0 ? 77 : 0;
}

// What every GoogleTest file here includes.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <string>

#include "support/fonts.h"

namespace tafnt::test {

/// EXPECT_TRUE(contains(text, "part")) shows the text when it fails.
testing::AssertionResult contains(std::string_view text, std::string_view part);

/// The message of the Error that `step` throws, for a file named f.
std::string refusal(const std::function<void()>& step);

/// All notices, a line each, for a file named f.
std::string told(const Notices& notices);

Bytes bytes_of(const Path& path);
std::string text_of(const Path& path);

/// An absolute path of the machine that built the tests.
Path host_path(std::string_view absolute);

/// A path in the tests' own folder.
Path test_file(std::string_view name);
Font sample_font();

/// A font of Debian's packages, under /usr/share; empty if it is not installed.
Bytes system_font(std::string_view name);

struct Load {
  Font font;
  std::string told;
};

Load load(ByteView file, const LoadOptions& options = {});
Load load(std::string_view text, const LoadOptions& options = {});

Typeface typeface(ByteView file, const LoadOptions& options = {});

/// What "tafnt merge" makes of two files.
Load merged(ByteView base, ByteView donor, const LoadOptions& options = {});

LoadOptions in_page(std::string_view name);

/// The remedy of the Error that `step` throws.
Remedy::Kind remedy_for(const std::function<void()>& step);

/// Runs each test in an empty folder of its own.
class InFolder : public testing::Test {
 protected:
  InFolder();
  ~InFolder() override;

  /// Makes the folders too.
  static void put(std::string_view name, ByteView content);
  static void put(std::string_view name, std::string_view text) { put(name, as_bytes(text)); }
  static std::string get(std::string_view name) { return text_of(to_path(name)); }

  /// Every file below `folder`, hidden ones too, sorted and separated by spaces.
  static std::string files_in(std::string_view folder);

 private:
  Path home_;
  Path folder_;
};

}  // namespace tafnt::test

// Warnings and errors, for GIMP to show. A path may be null.
#pragma once

#include <exception>
#include <optional>
#include <string>

#include "tafnt/error.h"

namespace tafnt::gimp {

/// A line for each, with the dialog that is its remedy.
std::string in_words(const char* path, const Notices& notices);

/// `text` with a place to wrap in each long list of codes, and cut to what a window can show.
std::string for_a_window(std::string text);

/// Shows notices in GIMP's own way.
void tell(const char* path, const Notices& notices);

/// The message for an exception, with the name of the file.
std::string explain(const char* path, const std::exception& error);

/// Runs `step` and returns why it failed, if it did: no exception may pass through libgimp.
template <typename Step>
std::optional<std::string> failure_of(const char* path, const Step& step) {
  try {
    step();
    return std::nullopt;
  } catch (const std::exception& error) {
    return explain(path, error);
  }
}

}  // namespace tafnt::gimp

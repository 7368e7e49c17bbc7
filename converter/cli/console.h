// The program's input, output and messages. Names are as the user typed them; "-" is a pipe.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "tafnt/error.h"
#include "tafnt/file.h"
#include "tafnt/load.h"
#include "tafnt/save.h"

namespace tafnt::cli {

/// An Error that has been put into words, with its file.
class Failure : public std::runtime_error {
 public:
  using runtime_error::runtime_error;
};

/// "standard input" for "-".
std::string input_label(const std::string& name);

/// One line on standard error.
void say(std::string_view message);
void say(const std::string& file, const Notice& notice);

/// While one exists, this thread's messages are kept instead of printed.
class HeldMessages {
 public:
  HeldMessages();
  HeldMessages(const HeldMessages&) = delete;
  HeldMessages& operator=(const HeldMessages&) = delete;
  ~HeldMessages();

  std::string take() { return std::move(lines_); }
  static void release(const std::string& lines);

 private:
  std::string lines_;
};

/// Runs `step`, prints the notices that it adds, and turns its Error into a Failure about `file`.
template <typename Step>
auto about(const std::string& file, const Step& step) {
  struct Teller {
    const std::string& file;
    Notices notices;
    ~Teller() {
      for (const Notice& notice : notices) say(file, notice);
    }
  } teller{file, {}};
  try {
    return step(teller.notices);
  } catch (const Error& error) {
    throw Failure(describe(input_label(file), error.place(), error.what()));
  } catch (const std::bad_alloc&) {
    throw Failure(input_label(file) + ": out of memory");
  }
}

/// Runs one step of a batch. Prints its Failure, if any, and returns whether there was none.
template <typename Step>
bool carry_on(const Step& step) {
  try {
    step();
    return true;
  } catch (const Failure& failure) {
    say(failure.what());
    return false;
  }
}

/// Throws Error.
FileData read_input(const std::string& name);

// The rest throw Failure.

Loaded load_input(const std::string& name, const LoadOptions& options);

/// To standard output.
void print(std::string_view text);

/// Replaces a file that the user named, unless it is a font that a slip would turn into another
/// format. Binary content is not sent to a terminal.
void write_output(const std::string& name, ByteView content, Format format);

/// The same for a picture of the font `input`, which it must not replace.
void write_picture(const std::string& name, ByteView png, const std::string& input);

/// Writes a file whose name the program derived, making its folders.
void write_derived(const Path& path, ByteView content, Existing existing);

bool output_is_terminal();

bool has_font_extension(const Path& path);

}  // namespace tafnt::cli

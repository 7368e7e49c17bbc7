// The program's input and messages. Names are as the user typed them; "-" is a pipe.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "tafnt/error.h"
#include "tafnt/game.h"

namespace tafnt::cli {

/// An Error that has been put into words, with its file.
class Failure : public std::runtime_error {
 public:
  using runtime_error::runtime_error;
};

/// "standard input" for "-".
std::string input_label(const std::string& name);

/// The library's words, and then the option that is the remedy.
std::string advised(std::string text, Remedy remedy);

/// One line on standard error.
void say(std::string_view message);
void say(const std::string& file, const Notice& notice);
void say(const Report& report);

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

/// While one exists, what is printed is kept instead. Past `limit` bytes, printing throws Failure.
class HeldOutput {
 public:
  explicit HeldOutput(std::size_t limit);
  HeldOutput(const HeldOutput&) = delete;
  HeldOutput& operator=(const HeldOutput&) = delete;
  ~HeldOutput();

  void add(std::string_view more);
  const std::string& text() const { return text_; }

 private:
  std::size_t limit_;
  std::string text_;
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
    throw Failure(
        describe(input_label(file), error.place(), advised(error.what(), error.remedy())));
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

/// To standard output. Throws Failure.
void print(std::string_view text);

bool output_is_terminal();

}  // namespace tafnt::cli

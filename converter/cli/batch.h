// Many fonts in, and a folder out.
#pragma once

#include <functional>

#include "cli/output.h"

namespace tafnt::cli {

class Batch {
 public:
  /// The format in which to write an input.
  using Choose = std::function<const Format&(const Path& input)>;
  /// Loads and shapes an input, on any thread. Throws Failure.
  using Make = std::function<Typeface(const std::string& input, const Format& format)>;

  /// Whether these inputs and this output call for a batch.
  static bool is_called_for(const Arguments& inputs, const Output& output);

  Batch(const Output& output, Choose choose) : output_(output), choose_(std::move(choose)) {}

  /// For a command that changes fonts rather than their format: a font keeps its name to the
  /// letter, and under --force a folder may be its own output.
  bool edits = false;

  /// Returns whether every input was written. One that fails does not stop the others, and messages
  /// come in the order of the inputs. Throws UsageError for a pipe.
  bool run(const Arguments& inputs, const Make& make);

 private:
  struct Job {
    std::string input;
    const Format* format;
    Path output;
  };

  void add_file(const Path& input, const Path& relative);
  bool add_folder(const std::string& name);

  const Output& output_;
  Choose choose_;
  Spellings spellings_;
  std::vector<Job> jobs_;
};

}  // namespace tafnt::cli

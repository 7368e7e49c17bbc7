// Runs the program inside the test, so that these tests run on Windows too.
#pragma once

#include "cli/run.h"
#include "support/testing.h"

namespace tafnt::test {

struct Outcome {
  int status;
  std::string out;
  std::string err;
};

class Program : public InFolder {
 protected:
  Program() { put("s.fnt", sample); }

  static Outcome tafnt(const cli::Arguments& arguments) {
    testing::internal::CaptureStdout();
    testing::internal::CaptureStderr();
    const int status = cli::run(arguments);
    return {status, testing::internal::GetCapturedStdout(), testing::internal::GetCapturedStderr()};
  }

  /// Whether the program ends with `status`, having said `words` on either stream.
  static testing::AssertionResult ends(int status, std::string_view words,
                                       const cli::Arguments& arguments) {
    const Outcome outcome = tafnt(arguments);
    if (outcome.status == status) return contains(outcome.out + outcome.err, words);
    return testing::AssertionFailure() << "status " << outcome.status << ": " << outcome.err;
  }

  const std::string sample = text_of(test_file("data/sample.fnt"));
};

}  // namespace tafnt::test

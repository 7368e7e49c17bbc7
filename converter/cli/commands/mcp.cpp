#include <cstdio>

#include "cli/command.h"
#include "cli/console.h"
#include "cli/mcp/protocol.h"

namespace tafnt::cli {
namespace {

class Mcp : public Command {
 public:
  Spec spec() override {
    return {
        .summary = "Offer info, render, sheet, check and diff to an assistant.",
        .usage = "",
        .fewest_operands = 0,
        .most_operands = 0,
        .details =
            "This is a Model Context Protocol server on standard input and output, for a client "
            "to start. It writes no file and opens no socket.",
        .examples = {"< requests.jsonl"},
        .options = {},
    };
  }

  int run(const Arguments& /*none*/) override {
    std::string line;
    for (int byte = 0; byte != EOF; line.clear()) {
      while ((byte = std::getchar()) != EOF && byte != '\n') {
        if (line.size() <= mcp::longest_message) line += static_cast<char>(byte);
      }
      print(mcp::answer(line));
    }
    return done;
  }
};

}  // namespace

std::unique_ptr<Command> make_mcp() { return std::make_unique<Mcp>(); }

}  // namespace tafnt::cli

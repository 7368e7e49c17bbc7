// What a command is. Parsing, help, the man page and completion are all made from its Spec.
#pragma once

#include <functional>
#include <limits>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace tafnt::cli {

using Arguments = std::vector<std::string>;

enum Status { done = 0, failed = 1, wrong_usage = 2 };

/// The command line itself is wrong.
class UsageError : public std::runtime_error {
 public:
  using runtime_error::runtime_error;
};

struct Option {
  std::string_view name;  ///< "--output".
  std::string value;      ///< "FILE"; empty for a flag.
  std::string_view help;
  std::function<void(const std::string&)> take;  ///< May throw UsageError or Error.

  std::string_view letter = {};  ///< "-o".
  bool required = false;
  bool repeatable = false;
  bool is_input = false;          ///< It names a file to read, so - is standard input.
  std::string_view implied = {};  ///< If not empty, the value may be left out, and is then this.
};

struct Spec {
  static constexpr std::size_t many = std::numeric_limits<std::size_t>::max();

  std::string_view summary;
  std::string_view usage;  ///< What follows the command's name.
  std::size_t fewest_operands = 1;
  std::size_t most_operands = 1;
  std::string_view details;
  std::vector<std::string_view> examples;
  std::vector<Option> options;
};

class Command {
 public:
  virtual ~Command() = default;

  /// The options store their values in this object.
  virtual Spec spec() = 0;
  virtual int run(const Arguments& operands) = 0;
  virtual int failure_status() const { return failed; }
};

std::unique_ptr<Command> make_check();
std::unique_ptr<Command> make_convert();
std::unique_ptr<Command> make_diff();
std::unique_ptr<Command> make_dump();
std::unique_ptr<Command> make_extend();
std::unique_ptr<Command> make_extract();
std::unique_ptr<Command> make_info();
std::unique_ptr<Command> make_localize();
std::unique_ptr<Command> make_mcp();
std::unique_ptr<Command> make_merge();
std::unique_ptr<Command> make_render();
std::unique_ptr<Command> make_sheet();

struct NamedCommand {
  std::string_view name;
  std::unique_ptr<Command> (*make)();
};

inline constexpr NamedCommand commands[] = {
    {"convert", make_convert},   {"info", make_info},       {"render", make_render},
    {"sheet", make_sheet},       {"dump", make_dump},       {"check", make_check},
    {"diff", make_diff},         {"merge", make_merge},     {"extend", make_extend},
    {"localize", make_localize}, {"extract", make_extract}, {"mcp", make_mcp},
};

inline constexpr std::string_view program_summary =
    "convert, make and inspect Total Annihilation fonts";

}  // namespace tafnt::cli

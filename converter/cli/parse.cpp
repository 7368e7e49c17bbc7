// The only file that includes CLI11, which is slow to compile and builds tables at start-up.
#include "cli/parse.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "tafnt/error.h"

namespace tafnt::cli {
namespace {

bool accepts(const Option& option, const std::string& value) {
  try {
    option.take(value);
    return true;
  } catch (const Error&) {
    return value.starts_with('#');  // Meant as a colour: let it be refused as one.
  }
}

/// Spells out the values that were left out, so that no option swallows an operand.
void add_implied_values(const Option& option, Arguments& arguments) {
  for (auto at = arguments.begin(); at != arguments.end() && *at != "--"; ++at) {
    if (*at != option.name) continue;
    if (at + 1 == arguments.end() || !accepts(option, at[1])) {
      at->append("=").append(option.implied);
    }
  }
}

/// CLI11 would split an operand such as "[fonts]", so operands are taken from what it leaves.
Arguments operands_of(const Arguments& left_over) {
  Arguments operands;
  bool options_ended = false;
  for (const std::string& word : left_over) {
    if (options_ended || word.size() < 2 || word[0] != '-') {
      operands.push_back(word);
    } else if (word == "--") {
      options_ended = true;
    } else {
      throw UsageError("there is no option " + word);
    }
  }
  return operands;
}

void take_values(const Option& option, const Arguments& values) {
  const std::string name(option.letter.empty() ? option.name : option.letter);
  if (values.empty() && option.required) {
    throw UsageError(name + ' ' + std::string(option.value) + " is required");
  }
  if (values.size() > 1 && !option.repeatable && !option.value.empty()) {
    throw UsageError(name + " is given twice");
  }
  try {
    for (const std::string& value : values) option.take(value);
  } catch (const std::runtime_error& error) {
    throw UsageError(name + ": " + error.what());
  }
}

}  // namespace

std::optional<Arguments> parse(const Spec& spec, Arguments arguments) {
  CLI::App app;
  app.allow_extras()->allow_windows_style_options(false);
  std::vector<const CLI::Option*> parsed;
  for (const Option& option : spec.options) {
    std::string names(option.name);
    if (!option.letter.empty()) names.append(",").append(option.letter);
    CLI::Option* added =
        option.value.empty() ? app.add_flag(names)->disable_flag_override() : app.add_option(names);
    parsed.push_back(added->take_all());
    if (!option.implied.empty()) add_implied_values(option, arguments);
  }

  try {
    std::ranges::reverse(arguments);  // As CLI11 wants them.
    app.parse(arguments);
  } catch (const CLI::CallForHelp&) {
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw UsageError(error.what());
  }

  Arguments operands = operands_of(app.remaining());
  if (operands.size() > spec.most_operands) {
    throw UsageError("one argument too many: " + operands[spec.most_operands]);
  }
  if (operands.size() < spec.fewest_operands) {
    throw UsageError("an input is missing; the arguments are " + std::string(spec.usage));
  }
  for (std::size_t i = 0; i < parsed.size(); ++i) {
    take_values(spec.options[i], parsed[i]->results());
  }
  return operands;
}

}  // namespace tafnt::cli

#include "cli/run.h"

#include <algorithm>
#include <cstdio>

#include "cli/console.h"
#include "cli/help.h"
#include "cli/parse.h"

namespace tafnt::cli {
namespace {

int run_command(std::string_view name, Command& command, const Arguments& arguments,
                Expander expand) {
  const Spec spec = command.spec();
  const std::optional<Arguments> typed = parse(spec, arguments);
  if (!typed) {
    print(command_help(name, spec));
    return done;
  }
  if (!expand || spec.most_operands != Spec::many) return command.run(*typed);

  Arguments operands;
  for (const std::string& pattern : *typed) {
    for (std::string& match : expand(pattern)) operands.push_back(std::move(match));
  }
  return command.run(operands);
}

}  // namespace

int run(const Arguments& arguments, Expander expand) {
  if (arguments.empty()) {
    std::fputs(program_help().c_str(), stderr);
    return wrong_usage;
  }
  const std::string& first = arguments.front();
  if (first == "help" && arguments.size() == 2) return run({arguments[1], "--help"});

  const auto* const named = std::ranges::find(commands, first, &NamedCommand::name);
  const std::unique_ptr<Command> command = named == std::end(commands) ? nullptr : named->make();
  try {
    if (command) {
      return run_command(first, *command, {arguments.begin() + 1, arguments.end()}, expand);
    }
    if (first != "--version" && first != "--help" && first != "-h" && first != "help") {
      throw UsageError("there is no command \"" + first + '"');
    }
    print(first == "--version" ? "tafnt " TAFNT_VERSION "\n" : program_help());
    return done;
  } catch (const UsageError& error) {
    say(error.what() + ("; see \"tafnt " + (command ? first + ' ' : "") + "--help\""));
    return wrong_usage;
  } catch (const std::bad_alloc&) {
    say("out of memory");
  } catch (const std::exception& error) {
    say(error.what());
  }
  return command ? command->failure_status() : failed;
}

}  // namespace tafnt::cli

#include "cli/mcp/tools.h"

#include <algorithm>

#include "cli/parse.h"
#include "core/strings.h"
#include "io/paths.h"
#include "tafnt/png.h"

namespace tafnt::cli::mcp {
namespace {

constexpr std::string_view tool_names[] = {"info", "render", "sheet", "check", "diff"};

/// Clients take no more than about this in one message.
constexpr std::size_t largest_result = std::size_t{6} << 20;

std::unique_ptr<Command> command_named(std::string_view name) {
  return std::ranges::find(commands, name, &NamedCommand::name)->make();
}

/// A tool writes no file.
bool is_offered(const Option& option) {
  return option.name != "--output" && option.name != "--force";
}

std::string key_of(const Option& option) { return std::string(option.name.substr(2)); }

/// The first words of the usage, as "font" for FONT... and "a", "b" for A B.
std::vector<std::string> operand_keys(const Spec& spec) {
  std::vector<std::string> keys;
  for (std::string_view rest = spec.usage; keys.size() < spec.fewest_operands;
       rest.remove_prefix(rest.find(' ') + 1)) {
    keys.push_back(fold_case(rest.substr(0, rest.find_first_of(" ."))));
  }
  return keys;
}

Json schema_of(const char* type, bool repeats, std::string_view description) {
  const Json one = {{"type", type}};
  Json schema = repeats ? Json{{"anyOf", {one, {{"type", "array"}, {"items", one}}}}} : one;
  schema["description"] = description;
  return schema;
}

Json describe_tool(std::string_view name) {
  const std::unique_ptr<Command> command = command_named(name);
  const Spec spec = command->spec();
  Json properties = Json::object();
  Json required = operand_keys(spec);
  for (const std::string& key : operand_keys(spec)) {
    properties[key] = schema_of("string", spec.most_operands == Spec::many, "The path of a font.");
  }
  for (const Option& option : spec.options) {
    if (!is_offered(option)) continue;
    const char* const type = option.value.empty()  ? "boolean"
                             : option.value == "N" ? "integer"
                                                   : "string";
    properties[key_of(option)] = schema_of(type, option.repeatable, option.help);
    if (option.required) required.push_back(key_of(option));
  }
  return {{"name", name},
          {"description", std::string(spec.summary) + ' ' + std::string(spec.details)},
          {"inputSchema",
           {{"type", "object"},
            {"properties", properties},
            {"required", required},
            {"additionalProperties", false}}},
          {"annotations", {{"readOnlyHint", true}, {"openWorldHint", false}}}};
}

/// An argument as the words that a command line would have for it.
Arguments words_of(const Json& arguments, const std::string& key, bool names_files) {
  Arguments words;
  const auto given = arguments.find(key);
  if (given == arguments.end()) return words;
  for (const Json& value : *given) {  // A single value is its own range, and null is an empty one.
    if (given->is_object() || (!value.is_string() && !value.is_number())) {
      throw UsageError(key + " takes text or a number");
    }
    const std::string& word =
        words.emplace_back(value.is_string() ? value.get<std::string>() : value.dump());
    // Standard input carries the protocol, under any name.
    if (names_files &&
        (word == "-" || word.find('\0') != std::string::npos || is_stream(to_path(word)))) {
      throw UsageError(key + " must name a file, and not a pipe or a device");
    }
  }
  return words;
}

/// Hands the options their values, and returns the operands.
Arguments take_arguments(const Spec& spec, const Json& arguments) {
  std::vector<std::string> known = operand_keys(spec);
  Arguments operands;
  for (const std::string& key : known) {
    const Arguments words = words_of(arguments, key, true);
    if (words.empty()) throw UsageError(key + " is required");
    if (words.size() > 1 && spec.most_operands != Spec::many) {
      throw UsageError(key + " takes one path");
    }
    operands.insert(operands.end(), words.begin(), words.end());
  }
  for (const Option& option : spec.options) {
    if (option.name == "--output") option.take("-");
    if (!is_offered(option)) continue;
    const std::string& key = known.emplace_back(key_of(option));
    const auto given = arguments.find(key);
    if (given == arguments.end() || given->is_null()) {
      take_values(option, {});
    } else if (given->is_boolean() && (option.value.empty() || !option.implied.empty())) {
      if (*given == true) take_values(option, {std::string(option.implied)});
    } else if (option.value.empty()) {
      throw UsageError(key + " takes true or false");
    } else {
      take_values(option, words_of(arguments, key, option.is_input));
    }
  }
  for (const auto& entry : arguments.items()) {
    if (std::ranges::count(known, entry.key()) == 0) {
      throw UsageError("there is no argument " + entry.key());
    }
  }
  return operands;
}

std::string base64_of(ByteView bytes) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::size_t count = std::min<std::size_t>(bytes.size() - at, 3);
    std::uint32_t group = 0;
    for (std::size_t i = 0; i < count; ++i) group |= std::uint32_t{bytes[at + i]} << (16 - 8 * i);
    for (std::size_t i = 0; i < 4; ++i) {
      text += i <= count ? digits[group >> (18 - 6 * i) & 63] : '=';
    }
  }
  return text;
}

}  // namespace

Json list_tools() {
  Json tools = Json::array();
  for (const std::string_view name : tool_names) tools.push_back(describe_tool(name));
  return tools;
}

std::optional<Json> call_tool(const std::string& name, const Json& arguments) {
  if (std::ranges::count(tool_names, name) == 0) return std::nullopt;
  const std::unique_ptr<Command> command = command_named(name);
  HeldMessages messages;
  HeldOutput output(largest_result);
  bool has_failed = true;
  try {
    has_failed =
        command->run(take_arguments(command->spec(), arguments)) == command->failure_status();
  } catch (const std::exception& error) {
    say(error.what());
  }

  Json content = Json::array();
  const bool is_picture = is_png(as_bytes(output.text()));
  if (is_picture) {
    content.push_back({{"type", "image"},
                       {"mimeType", "image/png"},
                       {"data", base64_of(as_bytes(output.text()))}});
  }
  std::string text =
      (is_picture ? "" : output.text()) + messages.take().substr(0, largest_result / 6);
  if (text.empty() && !is_picture) text = "the fonts are the same";  // Only diff says nothing.
  if (!text.empty()) content.push_back({{"type", "text"}, {"text", text}});
  return Json{{"content", content}, {"isError", has_failed}};
}

}  // namespace tafnt::cli::mcp

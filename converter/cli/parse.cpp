#include "cli/parse.h"

#include <algorithm>

#include "tafnt/error.h"

namespace tafnt::cli {
namespace {

/// Whether the word after an option whose value may be left out is that value, or an operand.
bool is_value_of(const Option& option, const std::string& word) {
  try {
    option.take(word);
    return true;
  } catch (const Error&) {
    return word.starts_with('#');  // Meant as a colour: let it be refused as one.
  }
}

class Parser {
 public:
  Parser(const Spec& spec, const Arguments& words)
      : spec_(spec), words_(words), values_(spec.options.size()) {}

  std::optional<Arguments> parse() && {
    for (bool options_ended = false; next_ < words_.size();) {
      const std::string& word = words_[next_++];
      if (options_ended || word.size() < 2 || word[0] != '-') {
        operands_.push_back(word);
      } else if (word == "--") {
        options_ended = true;
      } else if (word == "--help" || word == "-h") {
        return std::nullopt;
      } else {
        read_option(word);
      }
    }
    if (operands_.size() > spec_.most_operands) {
      throw UsageError("one argument too many: " + operands_[spec_.most_operands]);
    }
    if (operands_.size() < spec_.fewest_operands) {
      throw UsageError("an input is missing; the arguments are " + std::string(spec_.usage));
    }
    for (std::size_t i = 0; i < values_.size(); ++i) take_values(spec_.options[i], values_[i]);
    if (pipes_ + std::ranges::count(operands_, "-") > 1) {
      throw UsageError("standard input can be read only once");
    }
    return std::move(operands_);
  }

 private:
  /// The forms are --name VALUE, --name=VALUE, -n VALUE and -nVALUE.
  void read_option(const std::string& word) {
    const bool is_long = word[1] == '-';
    const std::string name = word.substr(0, is_long ? word.find('=') : 2);
    const auto option =
        std::ranges::find(spec_.options, name, is_long ? &Option::name : &Option::letter);
    if (option == spec_.options.end()) throw UsageError("there is no option " + word);

    const bool attached = name.size() < word.size();
    const bool has_next = next_ < words_.size();
    std::string& value = values_[option - spec_.options.begin()].emplace_back();
    if (option->value.empty()) {
      if (attached) throw UsageError(name + " takes no value");
    } else if (attached) {
      value = word.substr(name.size() + is_long);
    } else if (!option->implied.empty() && !(has_next && is_value_of(*option, words_[next_]))) {
      value = option->implied;
    } else if (has_next) {
      value = words_[next_++];
    } else {
      throw UsageError(name + " needs a value: " + option->value);
    }
    pipes_ += option->is_input && value == "-";
  }

  const Spec& spec_;
  const Arguments& words_;
  std::size_t next_ = 0;
  Arguments operands_;
  std::vector<Arguments> values_;  ///< By option.
  int pipes_ = 0;
};

}  // namespace

void take_values(const Option& option, const Arguments& values) {
  const std::string name(option.letter.empty() ? option.name : option.letter);
  if (values.empty() && option.required) {
    throw UsageError(name + ' ' + option.value + " is required");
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

std::optional<Arguments> parse(const Spec& spec, const Arguments& arguments) {
  return Parser(spec, arguments).parse();
}

}  // namespace tafnt::cli

// Errors of the operating system.
#pragma once

#include <cerrno>
#include <string>
#include <system_error>

#include "tafnt/error.h"

namespace tafnt {

inline Error system_failure(const char* verb, std::error_code error) {
  return {Error::Kind::system, std::string("cannot ") + verb + ": " + error.message()};
}

[[noreturn]] inline void fail_to(const char* verb, std::error_code error) {
  throw system_failure(verb, error);
}

[[noreturn]] inline void fail_to(const char* verb) {
  fail_to(verb, {errno, std::generic_category()});
}

}  // namespace tafnt

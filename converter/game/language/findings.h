// Collects findings, up to a limit.
#pragma once

#include "tafnt/localize.h"

namespace tafnt::language {

inline constexpr std::size_t max_findings = 100'000;

class Log {
 public:
  void fault(std::string_view kind, const Path& file, std::uint64_t line, std::string text,
             std::string gist = {}, Remedy remedy = {});
  void add(const Report& report, std::string_view kind = Finding().kind, std::string gist = {});

  /// Runs `step`, and returns whether it threw no Error. One that it threw is a fault in `file`.
  template <typename Step>
  bool attempt(const Path& file, const Step& step) {
    try {
      step();
      return true;
    } catch (const Error& error) {
      add({file, {Notice::Level::fault, error.place(), error.what(), error.remedy()}});
      return false;
    }
  }

  bool has_faults() const { return has_faults_; }
  bool is_full() const { return findings_.size() > max_findings; }
  Findings take() { return std::move(findings_); }

 private:
  void keep(Finding finding);

  Findings findings_;
  bool has_faults_ = false;
};

}  // namespace tafnt::language

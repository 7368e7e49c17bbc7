#include "game/language/findings.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/message.h"

namespace tafnt {
namespace {

/// The findings of one kind that follow its first.
class Rest {
 public:
  explicit Rest(std::size_t first) : first_(first) {}

  void add(const Finding& finding, const Findings& sums) {
    constexpr std::size_t most_named = 12;
    const Finding& first = sums[first_];
    ++count_;
    const bool is_new =
        finding.gist.empty() || (finding.gist != first.gist && !gists_.contains(finding.gist));
    if (!is_new || named_ > most_named) return;
    gists_.insert(finding.gist);
    if (++named_ > most_named) return append_item(list_, "and others");
    const std::string place = fmt::format(
        "{}{}", finding.file == first.file ? "line " : to_utf8(finding.file.filename()) + ':',
        finding.notice.place.value);
    append_item(list_, finding.gist.empty() ? place : fmt::format("{} ({})", finding.gist, place));
  }

  void sum_up(Findings& sums) const {
    if (count_ == 0) return;
    sums[first_].notice.text +=
        fmt::format("; {} more of this kind{}{}", count_, list_.empty() ? "" : ": ", list_);
  }

 private:
  std::size_t first_;
  std::size_t count_ = 0;
  std::size_t named_ = 0;
  std::set<std::string> gists_;
  std::string list_;
};

}  // namespace

Findings summed_up(const Findings& findings) {
  Findings sums;
  std::map<std::string_view, Rest> rests;
  for (const Finding& finding : findings) {
    if (finding.kind == Finding().kind || rests.try_emplace(finding.kind, sums.size()).second) {
      sums.push_back(finding);
    } else {
      rests.at(finding.kind).add(finding, sums);
    }
  }
  for (const auto& [kind, rest] : rests) rest.sum_up(sums);
  return sums;
}

namespace language {

void Log::fault(std::string_view kind, const Path& file, std::uint64_t line, std::string text,
                std::string gist, Remedy remedy) {
  keep({{file, {Notice::Level::fault, Place::line(line), std::move(text), remedy}},
        kind,
        std::move(gist)});
}

void Log::add(const Report& report, std::string_view kind, std::string gist) {
  keep({report, kind, std::move(gist)});
}

void Log::keep(Finding finding) {
  has_faults_ |= finding.failed();
  if (is_full()) return;
  if (findings_.size() == max_findings) {
    finding = {
        {finding.file,
         {Notice::Level::warning, finding.notice.place,
          fmt::format("from here on nothing is listed: the limit is {} findings", max_findings)}}};
  }
  findings_.push_back(std::move(finding));
}

}  // namespace language
}  // namespace tafnt

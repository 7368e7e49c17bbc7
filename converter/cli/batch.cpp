#include "cli/batch.h"

#include <fmt/core.h>

#include <algorithm>

#include "cli/console.h"
#include "cli/parallel.h"
#include "core/strings.h"

namespace tafnt::cli {
namespace {

bool names_folder(const std::string& name) { return name != "-" && is_folder(to_path(name)); }

bool holds_font(const Path& path) {
  std::optional<FileData> data;
  try {
    return is_font_file(extension_of(path), [&] { return data.emplace(read_file(path)).bytes(); });
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

bool Batch::is_called_for(const Arguments& inputs, const Output& output) {
  return inputs.size() > 1 || names_folder(inputs[0]) || names_folder(output.name) ||
         !to_path(output.name).has_filename();
}

bool Batch::run(const Arguments& inputs, const Make& make) {
  if (output_.name == "-" || std::ranges::count(inputs, "-") != 0) {
    throw UsageError("a pipe holds one font, so - cannot go with a folder or several inputs");
  }
  bool all_found = true;
  for (const std::string& input : inputs) {
    if (names_folder(input)) {
      all_found &= add_folder(input);
    } else {
      add_file(to_path(input), to_path(input).filename());
    }
  }

  // Without letter case, since the game and many disks make no difference.
  const auto key = [](const Job& job) { return fold_case(to_utf8(job.output)); };
  std::map<std::string, std::vector<const Job*>> rivals;
  for (const Job& job : jobs_) rivals[key(job)].push_back(&job);

  const auto prepare = [&](std::size_t index) -> Finish {
    const Job& job = jobs_[index];
    if (const std::vector<const Job*>& same = rivals.at(key(job)); same.size() > 1) {
      throw Failure(
          fmt::format("{}: not written: {} would get the same name, {}; take them one by one",
                      job.input, same[same[0] == &job ? 1 : 0]->input, to_utf8(job.output)));
    }
    Typeface face = make(job.input, *job.format);
    return [this, &job, content = FontOutput::encode(face, *job.format, job.input)] {
      output_.write_derived(job.output, content);
    };
  };
  return run_in_parallel(jobs_.size(), prepare) && all_found;
}

void Batch::add_file(const Path& input, const Path& relative) {
  const Format& format = choose_(input);
  const bool keeps_name = edits && extension_of(relative) == format.extensions;
  const Path name = keeps_name
                        ? relative.filename()
                        : to_path(fmt::format("{}.{}", base_name(relative), format.extensions));
  const Path path = to_path(output_.name) / relative.parent_path() / name;
  jobs_.push_back(
      {to_utf8(input), &format, format.is(Format::in_game) ? spellings_.of(path) : path});
}

/// Returns whether all of the folder could be read, and had fonts.
bool Batch::add_folder(const std::string& name) {
  const Path folder = to_path(name);
  const Listing listing = list_files(folder, to_path(output_.name));
  for (const auto& [path, error] : listing.unreadable) {
    say(describe(to_utf8(path), {}, error.what()));
  }

  const bool in_place = !(edits && output_.forced) && is_same(folder, to_path(output_.name));
  const std::size_t before = jobs_.size();
  std::vector<Path> others;
  for (const Path& relative : listing.files) {
    // Such a file would be its own output; most likely an earlier run wrote it.
    if (in_place && extension_of(relative) == choose_(relative).extensions) continue;
    if (holds_font(folder / relative)) {
      add_file(folder / relative, relative);
    } else {
      others.push_back(relative);
    }
  }
  if (!others.empty()) {
    const std::string more =
        others.size() > 1 ? fmt::format(" and {} more", others.size() - 1) : "";
    say(name,
        {Notice::Level::note, {}, "skipped what is not a font: " + to_utf8(others[0]) + more});
  }
  if (jobs_.size() == before) {
    std::string cause = "this folder holds no fonts";
    if (in_place) cause += " of another format; to rewrite fonts in place, name them";
    if (in_place && edits) cause = advised("its fonts would be replaced", {Remedy::force});
    say(name + ": " + cause);
  }
  return jobs_.size() > before && listing.unreadable.empty();
}

}  // namespace tafnt::cli

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "cli/batch.h"
#include "cli/console.h"
#include "cli/options.h"
#include "tafnt/unicode.h"

namespace tafnt::cli {
namespace {

bool names_folder(const std::string& name) { return name != "-" && is_folder(to_path(name)); }

/// A font's extension is believed, so that a damaged font is reported. Other files must show it.
bool holds_font(const Path& path) {
  if (has_font_extension(path)) return true;
  try {
    return is_font(read_file(path).bytes());
  } catch (const Error&) {
    return false;
  }
}

class Convert : public Command {
 public:
  Spec spec() override {
    return {
        .summary = "Convert fonts to TA .fnt, to BDF, or to a grid PNG to edit.",
        .usage = "INPUT... -o OUTPUT",
        .most_operands = Spec::many,
        .details =
            "An INPUT is a font of any readable format, a folder to search for fonts, or - "
            "for standard input. With several inputs or a folder, OUTPUT is a folder and "
            "--to names the format.",
        .examples = {"SMLFONT.FNT -o SMLFONT.bdf",
                     "MyFont.ttf --like SMLFONT.FNT -o fonts/SMLFONT.FNT",
                     "fonts --to png -o grids"},
        .options = output_.options("The file or folder to write, or - for standard output.") +
                   Options{force(existing_)} + shaping_.options(),
    };
  }

  int run(const Arguments& inputs) override {
    if (inputs.size() > 1 || names_folder(inputs[0]) || names_folder(output_.name) ||
        !to_path(output_.name).has_filename()) {
      return run_batch(inputs) ? done : failed;
    }
    output_.format();  // A usage error comes before any work.
    output_.write(shaping_.load(inputs[0]).font, inputs[0]);
    return done;
  }

 private:
  struct Job {
    std::string input;
    Path output;
  };

  bool run_batch(const Arguments& inputs) {
    if (!output_.to) {
      throw UsageError("to write into a folder, give --to fnt, --to bdf or --to png");
    }
    if (output_.name == "-" || std::ranges::count(inputs, "-") != 0) {
      throw UsageError("a pipe holds one font, so - cannot go with a folder or several inputs");
    }
    shaping_.load_options();  // A bad --like is one failure, not one for each input.

    bool all_done = true;
    std::vector<Job> jobs;
    for (const std::string& input : inputs) {
      if (names_folder(input)) {
        all_done &= add_folder(input, jobs);
      } else {
        jobs.push_back({input, output_for(to_path(input).filename())});
      }
    }

    // Without letter case, since the game and many disks make no difference.
    const auto key = [](const Job& job) { return fold_case(to_utf8(job.output)); };
    std::map<std::string, std::vector<const Job*>> rivals;
    for (const Job& job : jobs) rivals[key(job)].push_back(&job);
    const auto one = [&](std::size_t i) { convert(jobs[i], rivals.at(key(jobs[i]))); };
    return run_in_parallel(jobs.size(), one) && all_done;
  }

  void convert(const Job& job, const std::vector<const Job*>& rivals) {
    if (rivals.size() > 1) {
      const Job& other = *rivals[rivals[0] == &job ? 1 : 0];
      throw Failure(
          fmt::format("{}: not converted: {} would get the same name, {}; convert them one by one",
                      job.input, other.input, to_utf8(job.output)));
    }
    const Bytes content = output_.encode(shaping_.load(job.input).font, job.input);
    // Retail names end in .FNT, and a twin that ends in .fnt would leave the game a choice.
    const Path retail = Path(job.output).replace_extension("FNT");
    const bool has_twin =
        output_.to == Format::fnt && !is_present(job.output) && is_present(retail);
    write_derived(has_twin ? retail : job.output, content, existing_);
  }

  Path output_for(const Path& relative) const {
    const std::string name =
        fmt::format("{}.{}", base_name(to_utf8(relative)), extension(output_.format()));
    return to_path(output_.name) / relative.parent_path() / to_path(name);
  }

  /// Returns whether all of the folder could be read, and had fonts.
  bool add_folder(const std::string& name, std::vector<Job>& jobs) const {
    const Path folder = to_path(name);
    const Listing listing = list_files(folder, to_path(output_.name));
    for (const auto& [path, error] : listing.unreadable) {
      say(describe(to_utf8(path), {}, error.what()));
    }

    const bool in_place = is_same(folder, to_path(output_.name));
    const std::size_t before = jobs.size();
    std::vector<Path> others;
    for (const Path& relative : listing.files) {
      // Such a file would be its own output; most likely an earlier run wrote it.
      if (in_place && extension_of(relative) == extension(output_.format())) continue;
      if (holds_font(folder / relative)) {
        jobs.push_back({to_utf8(folder / relative), output_for(relative)});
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
    if (jobs.size() == before) {
      say(name + (in_place ? ": this folder holds no fonts of another format; to rewrite fonts in "
                             "place, name them"
                           : ": this folder holds no fonts"));
    }
    return jobs.size() > before && listing.unreadable.empty();
  }

  FontOutput output_;
  Existing existing_ = Existing::keep;
  Shaping shaping_;
};

}  // namespace

std::unique_ptr<Command> make_convert() { return std::make_unique<Convert>(); }

}  // namespace tafnt::cli

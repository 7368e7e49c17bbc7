#include <csignal>

#include "cli/run.h"

int main(int argc, char** argv) {
  // Past "ulimit -f", a write then fails as on a full disk, and its draft is removed.
  std::signal(SIGXFSZ, SIG_IGN);
  return tafnt::cli::run({argv + (argc > 0), argv + argc});
}

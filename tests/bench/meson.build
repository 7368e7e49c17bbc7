benchmark_dep = dependency('benchmark', required: get_option('benchmarks'), include_type: 'system')
if benchmark_dep.found() and not windows
  library_bench = executable(
    'library-bench',
    'library_bench.cpp',
    dependencies: [support_dep, benchmark_dep],
    build_by_default: false,
  )
  # Linked as packaging/deb does it.
  dynamic_exe = executable(
    'tafnt-dynamic',
    '../../converter/cli/main_posix.cpp',
    dependencies: cli_dep,
    link_args: ['-static-libstdc++', '-static-libgcc', '-Wl,--gc-sections,--exclude-libs,ALL'],
    build_by_default: false,
  )
  benchmark(
    'ratios',
    python,
    args: [files('ratios.py'), library_bench],
    env: python_env,
    depends: [programs, dynamic_exe],
    timeout: 1800,
    verbose: true,
  )
endif

benchmark_dep = dependency('benchmark', required: get_option('benchmarks'), include_type: 'system')
if benchmark_dep.found() and not windows
  library_bench = executable(
    'library-bench',
    'library_bench.cpp',
    dependencies: [support_dep, benchmark_dep],
    build_by_default: false,
  )
  benchmark(
    'ratios',
    python,
    args: [files('ratios.py'), library_bench],
    env: python_env,
    depends: programs,
    timeout: 1800,
    verbose: true,
  )
endif

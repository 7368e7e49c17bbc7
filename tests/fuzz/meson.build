if get_option('fuzzers')
  foreach target : ['bdf', 'codes', 'extend', 'fnt', 'gaf', 'grid', 'hpi', 'tdf']
    executable(
      'fuzz-' + target,
      'main.cpp',
      'targets.cpp',
      cpp_args: '-DTARGET=' + target,
      link_args: '-fsanitize=fuzzer',
      dependencies: support_dep,
    )
  endforeach
endif

cli11_dep = dependency('CLI11', include_type: 'system')
json_dep = dependency('nlohmann_json', include_type: 'system')
version_arg = '-DTAFNT_VERSION="@0@"'.format(meson.project_version())

# Apart from main(), so that the tests and the manual's generator can call it.
libcli = static_library(
  'cli',
  'check.cpp',
  'console.cpp',
  'convert.cpp',
  'diff.cpp',
  'dump.cpp',
  'extract.cpp',
  'help.cpp',
  'info.cpp',
  'merge.cpp',
  'options.cpp',
  'parse.cpp',
  'render.cpp',
  'run.cpp',
  'sheet.cpp',
  cpp_args: version_arg,
  dependencies: [internal_dep, cli11_dep, json_dep],
)
cli_dep = declare_dependency(link_with: libcli, dependencies: internal_dep)

# Loading libstdc++ takes longer than converting a font.
runtime_args = []
if get_option('static_runtime')
  runtime_args = cpp.get_supported_link_arguments('-static-libstdc++', '-static-libgcc', '-Wl,--gc-sections')
endif

tafnt_exe = executable(
  'tafnt',
  windows ? 'main_win32.cpp' : 'main_posix.cpp',
  dependencies: cli_dep,
  link_args: runtime_args + (windows ? ['-municode'] : []),
  install: true,
)
meson.override_find_program('tafnt', tafnt_exe)

manual = []
if not windows and meson.can_run_host_binaries()
  make_manual = executable('make-manual', 'make_manual.cpp', cpp_args: version_arg, dependencies: cli_dep)
  foreach page : [
    ['man', 'tafnt.1', get_option('mandir') / 'man1'],
    ['bash', 'tafnt.bash', get_option('datadir') / 'bash-completion/completions'],
  ]
    manual += custom_target(
      output: page[1],
      command: [make_manual, page[0]],
      capture: true,
      install: true,
      install_dir: page[2],
    )
  endforeach
endif

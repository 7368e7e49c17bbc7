json_dep = dependency('nlohmann_json', include_type: 'system')
version_arg = '-DTAFNT_VERSION="@0@"'.format(meson.project_version())

# Apart from main(), so that the tests and the manual's generator can call it.
libcli = static_library(
  'cli',
  'batch.cpp',
  'commands/check.cpp',
  'commands/convert.cpp',
  'commands/diff.cpp',
  'commands/dump.cpp',
  'commands/extend.cpp',
  'commands/extract.cpp',
  'commands/info.cpp',
  'commands/localize.cpp',
  'commands/mcp.cpp',
  'commands/merge.cpp',
  'commands/render.cpp',
  'commands/sheet.cpp',
  'console.cpp',
  'help.cpp',
  'mcp/protocol.cpp',
  'mcp/tools.cpp',
  'options.cpp',
  'output.cpp',
  'parallel.cpp',
  'parse.cpp',
  'run.cpp',
  cpp_args: version_arg,
  include_directories: [private_include, public_include],
  dependencies: [fmt_dep, json_dep],
)
threads_dep = dependency('threads')
cli_dep = declare_dependency(link_with: libcli, dependencies: [internal_dep, threads_dep])

# Loading shared libraries takes longer than converting a font.
static = get_option('static').disable_auto_if(get_option('b_sanitize') != 'none')
static_args = [windows ? '-static' : '-static-pie', '-Wl,--gc-sections']
static_deps = []
foreach name : static.allowed() ? ['freetype2', 'libpng', 'zlib'] : []
  static_deps += dependency(name, static: true, required: static)
endforeach
is_static = static.require(
  static.allowed() and cpp.links(
    '''#include <ft2build.h>
       #include FT_FREETYPE_H
       int main() { FT_Library library; throw FT_Init_FreeType(&library); }''',
    args: static_args,
    dependencies: static_deps,
    name: 'a static program',
  ),
  error_message: 'FreeType, libpng, zlib or the C library has no static form here',
).allowed()

tafnt_exe = executable(
  'tafnt',
  windows ? 'main_win32.cpp' : 'main_posix.cpp',
  include_directories: [private_include, public_include],
  link_with: [libcli, libtafnt],
  dependencies: [threads_dep, is_static ? static_deps : system_deps],
  link_args: (is_static ? static_args : []) + (windows ? ['-municode'] : []),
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

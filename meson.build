project(
  'tafnt',
  'cpp',
  version: '1.1.0',
  license: 'MIT',
  meson_version: '>=1.0',
  default_options: ['cpp_std=c++20', 'warning_level=3', 'buildtype=release'],
)

cpp = meson.get_compiler('cpp')
python = import('python').find_installation()
windows = host_machine.system() == 'windows'

add_project_arguments(
  cpp.get_supported_arguments('-Wshadow=local', '-Wmissing-declarations', '-ffunction-sections'),
  language: 'cpp',
)

# g++ 12 sees an overlap in '"text" + std::string' where there is none.
if cpp.get_id() == 'gcc' and cpp.version().version_compare('<13')
  add_project_arguments('-Wno-restrict', language: 'cpp')
endif

if get_option('fuzzers')
  add_project_arguments('-fsanitize=fuzzer-no-link', language: 'cpp')
endif

freetype_dep = dependency('freetype2', version: '>=24', include_type: 'system')
png_dep = dependency('libpng', include_type: 'system')
zlib_dep = dependency('zlib', include_type: 'system')

# Only fmt's headers: its shared library would load the C++ runtime at every start.
fmt_dep = declare_dependency(
  compile_args: '-DFMT_HEADER_ONLY',
  dependencies: dependency('fmt', include_type: 'system').partial_dependency(
    compile_args: true,
    includes: true,
  ),
)

subdir('bdf')
subdir('converter')
subdir('gimp-plugin')
subdir('packaging')
if not meson.is_subproject()
  subdir('tests')
endif

summary(
  {
    'GIMP plug-in': gimp_dep.found() ? 'for GIMP ' + gimp_dep.version() : 'no',
    'Static program': is_static,
    'Man page and completion': manual.length() > 0,
    'Tests': is_variable('unit_tests'),
    'Benchmarks': is_variable('library_bench'),
    'Fuzzers': get_option('fuzzers'),
  },
  bool_yn: true,
)

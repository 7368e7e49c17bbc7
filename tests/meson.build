support = static_library(
  'support',
  'support/archive.cpp',
  'support/fonts.cpp',
  'support/oracle.cpp',
  dependencies: internal_dep,
  build_by_default: false,
)
support_dep = declare_dependency(
  link_with: support,
  include_directories: '.',
  dependencies: internal_dep,
)
make_inputs = executable(
  'make-inputs',
  'support/make_inputs.cpp',
  dependencies: support_dep,
  build_by_default: false,
)

# How the tests and benchmarks in Python find the build.
python_env = environment(
  {
    'PYTHONDONTWRITEBYTECODE': '1',
    'PYTHONPATH': meson.current_source_dir() / 'support',
    'TAFNT': tafnt_exe.full_path(),
    'TAFNT_BUILD': meson.project_build_root(),
    'TAFNT_CXX': ' '.join(cpp.cmd_array()),
    'TAFNT_MAKE_INPUTS': make_inputs.full_path(),
    'TAFNT_PLUGIN': gimp_dep.found() ? plugin_exe.full_path() : '',
    'TAFNT_GIMP_VERSION': gimp_dep.found() ? gimp_dep.version() : '',
    'TAFNT_SANITIZE': get_option('b_sanitize'),
  },
)
programs = [tafnt_exe, libtafnt, make_inputs, manual] + (gimp_dep.found() ? [plugin_exe] : [])

subdir('bench')
subdir('fuzz')

gtest_dep = dependency('gtest', required: get_option('tests'), include_type: 'system')
if not gtest_dep.found()
  subdir_done()
endif

engine_deps = []
foreach name : windows ? [] : ['SDL2_ttf', 'stb']
  engine_deps += dependency(name, required: false, disabler: true, include_type: 'system')
endforeach

testing = static_library(
  'testing',
  'support/letters.cpp',
  'support/testing.cpp',
  cpp_args: '-DTAFNT_TESTS="@0@"'.format(meson.current_source_dir() / '.'),
  dependencies: [support_dep, gtest_dep],
  override_options: 'optimization=0',
  build_by_default: false,
)

unit_tests = executable(
  'unit-tests',
  'bdf/reader_test.cpp',
  'cli/commands_test.cpp',
  'cli/convert_test.cpp',
  'cli/language_test.cpp',
  'cli/parallel_test.cpp',
  'cli/slips_test.cpp',
  'core/bits_test.cpp',
  'core/model_test.cpp',
  'draw/draw_test.cpp',
  'formats/bdf_test.cpp',
  'formats/corpus_test.cpp',
  'formats/fnt_test.cpp',
  'formats/freetype_test.cpp',
  'formats/gaf_test.cpp',
  'formats/grid_test.cpp',
  'formats/outlines_test.cpp',
  'formats/table_test.cpp',
  'game/hpi_test.cpp',
  'game/corpus_test.cpp',
  'game/tdf_test.cpp',
  'inspect/inspect_test.cpp',
  'shape/extend_test.cpp',
  'shape/fit_test.cpp',
  'shape/merge_test.cpp',
  'shape/scale_test.cpp',
  'fuzz/replay_test.cpp',
  'fuzz/targets.cpp',
  link_with: testing,
  dependencies: [support_dep, cli_dep, gtest_dep],
  override_options: 'optimization=0',
  build_by_default: false,
)

# The two that need outside files run apart, so that Meson can show them as skipped.
foreach name, filter : {'unit': '-Corpus.*:FreeType.*:Outlines.*', 'freetype': 'FreeType.*:Outlines.*', 'corpus': 'Corpus.*'}
  test(name, unit_tests, args: '--gtest_filter=' + filter, timeout: 600)
endforeach

if windows
  test('windows', python, args: files('system/windows_test.py'), env: python_env, timeout: 1200)
else
  engine_tests = executable(
    'engine-tests',
    'formats/engines_test.cpp',
    link_with: testing,
    dependencies: [support_dep, gtest_dep, engine_deps],
    override_options: 'optimization=0',
    build_by_default: false,
  )
  if is_disabler(engine_tests)
    test('engines', python, args: ['-c', 'import os; exit(1 if "TAFNT_NO_SKIPS" in os.environ else 77)'])
  else
    test('engines', engine_tests, timeout: 600)
  endif
  foreach name, script : {
    'tools': 'system/tools_test.py',
    'process': 'system/process_test.py',
    'mcp': 'system/mcp_test.py',
    'docs': 'system/docs_test.py',
    'layers': 'system/layers_test.py',
    'install': 'system/install_test.py',
    'gimp': 'gimp/plugin_test.py',
    'dialogs': 'gimp/dialogs_test.py',
  }
    test(name, python, args: files(script), env: python_env, depends: programs, timeout: 1200,
      priority: name == 'gimp' ? 1 : 0)
  endforeach
endif

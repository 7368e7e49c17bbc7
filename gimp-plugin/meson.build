gimp_dep = dependency('gimpui-3.0', 'gimpui-2.0', required: get_option('gimp'), include_type: 'system')
if not gimp_dep.found()
  subdir_done()
endif
gimp3 = gimp_dep.version().version_compare('>=3')

# GIMP looks in its own folder and in the user's profile, but not under /usr/local.
plugin_dir = get_option('gimp_plugin_dir')
if plugin_dir == '' and get_option('prefix') in ['/usr', '/usr/local']
  plugin_dir = dependency(gimp3 ? 'gimp-3.0' : 'gimp-2.0').get_variable('gimplibdir') / 'plug-ins'
elif plugin_dir == ''
  plugin_dir = get_option('libdir') / 'gimp' / (gimp3 ? '3.0' : '2.0') / 'plug-ins'
endif

plugin_exe = executable(
  'file-tafnt',
  'actions/action.cpp',
  'actions/add_letters.cpp',
  'actions/edit_glyph.cpp',
  'actions/from_sheet.cpp',
  'actions/new_font.cpp',
  'actions/preview.cpp',
  'actions/settings.cpp',
  'actions/specimen.cpp',
  'api.cpp',
  'fields.cpp',
  'files.cpp',
  'form.cpp',
  'image.cpp',
  'installed.cpp',
  'layers.cpp',
  'messages.cpp',
  'stack.cpp',
  'visible.cpp',
  gimp3 ? 'shell/gimp3.cpp' : 'shell/gimp2.cpp',
  dependencies: [internal_dep, gimp_dep, dependency('fontconfig', include_type: 'system')],
  win_subsystem: 'windows',
  install: true,
  install_dir: plugin_dir / 'file-tafnt',
  install_tag: 'gimp-plugin',
)

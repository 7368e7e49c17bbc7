if not windows
  install_data('tafnt.xml', install_dir: get_option('datadir') / 'mime/packages')
  install_data('tafnt.thumbnailer', install_dir: get_option('datadir') / 'thumbnailers')
endif

# Packs the shipped ages and UI packages, with the command that any writer would use.

# Runs `sheaf` with the other arguments to make `output`, whenever a file in `folder` changes.
function(sheaf_content name folder output)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*)
  add_custom_command(OUTPUT ${output} COMMAND sheaf ${ARGN} VERBATIM
    DEPENDS ${files} sheaf sheaf-worker sheaf_kit sheaf_share_python ${SHEAF_SHARED_python})
  add_custom_target(sheaf_content_${name} ALL DEPENDS ${output})
  add_dependencies(product sheaf_content_${name})
endfunction()

file(GLOB manifests CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/ages/*/age.toml)
foreach(manifest IN LISTS manifests)
  cmake_path(GET manifest PARENT_PATH folder)
  cmake_path(GET folder FILENAME name)
  sheaf_content(${name} ${folder} ${SHEAF_SHARE}/ages/${name}.plugin.zip age pack ${folder} --out ${SHEAF_SHARE}/ages)
endforeach()

foreach(name standard tidewater)
  set(folder ${PROJECT_SOURCE_DIR}/ui-packages/${name})
  sheaf_content(ui_${name} ${folder} ${SHEAF_SHARE}/ui/${name}.plugin.zip age pack ${folder} --out ${SHEAF_SHARE}/ui)
endforeach()
# What a UI package leaves out comes from the standard one.
add_dependencies(sheaf_content_ui_tidewater sheaf_content_ui_standard)

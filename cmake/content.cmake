# Packs the shipped ages, shared packages and UI packages, with the command that any writer would use.

# What decides a package's bytes. `sheaf` holds much else, so relinking it alone packs nothing again.
file(GLOB packer CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/cli/*packing* ${PROJECT_SOURCE_DIR}/cli/client_checks.*)
list(APPEND packer sheaf_package sheaf-worker sheaf_kit sheaf_share_python ${SHEAF_SHARED_python})

# Packs `folder` into share/sheaf/`destination` when one of its files changes, or any further argument does.
function(sheaf_content folder destination)
  cmake_path(GET folder FILENAME name)
  set(target sheaf_content_${destination}_${name})
  set(stem ${SHEAF_SHARE}/${destination}/${name})
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*)
  list(FILTER files EXCLUDE REGEX "^tests/|__pycache__/")
  # The list is a file too, so that removing a file counts as a change.
  set(listing ${PROJECT_BINARY_DIR}/content/${target}.txt)
  file(CONFIGURE OUTPUT ${listing} CONTENT "${files}" @ONLY)
  list(TRANSFORM files PREPEND ${folder}/)
  # Finding an older plugin there, the packer would keep its package for shards that have yet to upgrade.
  add_custom_command(OUTPUT ${stem}.plugin.zip VERBATIM DEPENDS ${files} ${listing} ${packer} ${ARGN}
    COMMAND ${CMAKE_COMMAND} -E rm -f ${stem}.plugin.zip
    COMMAND sheaf age pack ${folder} --out ${SHEAF_SHARE}/${destination})
  add_custom_target(${target} ALL DEPENDS ${stem}.plugin.zip)
  add_dependencies(${target} sheaf)
  add_dependencies(product ${target})
  set(packed ${target} ${stem}.plugin.zip PARENT_SCOPE)
endfunction()

sheaf_content(${PROJECT_SOURCE_DIR}/ages/materials shared)
set(materials ${packed})

# `sheaf up` installs all that it finds there, so what is left of an age that has gone is removed.
file(GLOB stale ${SHEAF_SHARE}/ages/*.zip)
file(GLOB manifests CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/ages/*/age.toml)
foreach(manifest IN LISTS manifests)
  cmake_path(GET manifest PARENT_PATH folder)
  cmake_path(GET folder FILENAME name)
  list(REMOVE_ITEM stale ${SHEAF_SHARE}/ages/${name}.plugin.zip ${SHEAF_SHARE}/ages/${name}.package.zip)
  if(NOT name STREQUAL "materials")
    sheaf_content(${folder} ages ${materials})
  endif()
endforeach()
if(stale)
  file(REMOVE ${stale})
endif()

sheaf_content(${PROJECT_SOURCE_DIR}/ui-packages/standard ui)
# What a UI package leaves out comes from the standard one.
sheaf_content(${PROJECT_SOURCE_DIR}/ui-packages/tidewater ui ${packed})

# How a folder becomes a target.

file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
add_library(sheaf_precompiled OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(sheaf_precompiled PRIVATE fmt::fmt)
target_precompile_headers(sheaf_precompiled PRIVATE ${CMAKE_CURRENT_LIST_DIR}/precompiled.h)

# All but the tests and the benchmark.
add_custom_target(product)

# Stops the build if a file includes a folder of lib/ that its target does not name under USES.
function(sheaf_check_includes folder allowed)
  file(GLOB_RECURSE files ${folder}/*.cpp ${folder}/*.h)
  foreach(file IN LISTS files)
    file(STRINGS ${file} includes REGEX "^#include \"[a-z]+/")
    foreach(include IN LISTS includes)
      string(REGEX MATCH "\"([a-z]+)/" _ "${include}")
      if(IS_DIRECTORY ${PROJECT_SOURCE_DIR}/lib/${CMAKE_MATCH_1} AND NOT CMAKE_MATCH_1 IN_LIST allowed)
        message(SEND_ERROR "${file} includes lib/${CMAKE_MATCH_1}, which its target does not use")
      endif()
    endforeach()
  endforeach()
endfunction()

# Gives `target` the sources in `folder`.
#   USES             the folders of lib/ that it may include
#   PUBLIC, PRIVATE  other libraries
#   PRECOMPILE       heavy headers that most of its files include, precompiled for this target alone
function(sheaf_folder target folder)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "USES;PUBLIC;PRIVATE;PRECOMPILE")
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  target_sources(${target} PRIVATE ${sources})
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/lib ${PROJECT_SOURCE_DIR})
  cmake_path(GET folder FILENAME name)
  sheaf_check_includes(${folder} "${name};${arg_USES}")
  list(TRANSFORM arg_USES PREPEND sheaf_)
  target_link_libraries(${target} PUBLIC ${arg_USES} ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  if(arg_PRECOMPILE)
    target_precompile_headers(${target} PRIVATE ${PROJECT_SOURCE_DIR}/cmake/precompiled.h ${arg_PRECOMPILE})
  else()
    target_precompile_headers(${target} REUSE_FROM sheaf_precompiled)
  endif()
endfunction()

function(sheaf_library name)
  add_library(sheaf_${name} STATIC)
  sheaf_folder(sheaf_${name} ${PROJECT_SOURCE_DIR}/lib/${name} ${ARGN})
endfunction()

function(sheaf_program name folder)
  add_executable(${name})
  sheaf_folder(${name} ${PROJECT_SOURCE_DIR}/${folder} ${ARGN})
  add_dependencies(product ${name})
endfunction()

# Copies the files of `folder` that match any further argument to share/sheaf/`destination`, beside the programs.
function(sheaf_share destination folder)
  list(TRANSFORM ARGN PREPEND ${folder}/ OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${folder} ${patterns})
  foreach(file IN LISTS files)
    add_custom_command(OUTPUT ${SHEAF_SHARE}/${destination}/${file} DEPENDS ${folder}/${file}
      COMMAND ${CMAKE_COMMAND} -E copy ${folder}/${file} ${SHEAF_SHARE}/${destination}/${file})
    list(APPEND copies ${SHEAF_SHARE}/${destination}/${file})
  endforeach()
  add_custom_target(sheaf_share_${destination} ALL DEPENDS ${copies})
  add_dependencies(product sheaf_share_${destination})
  set(SHEAF_SHARED_${destination} ${copies} PARENT_SCOPE)
endfunction()

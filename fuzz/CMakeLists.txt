# Only `./run fuzz` builds these. They are declared in every build so that clang-tidy can read them.

# Every struct of the protocol that has a tag, so that a new one is fuzzed without being listed.
file(GLOB headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/lib ${PROJECT_SOURCE_DIR}/lib/protocol/*.h)
foreach(header IN LISTS headers)
  file(READ ${PROJECT_SOURCE_DIR}/lib/${header} text)
  string(REGEX MATCHALL "\nstruct [A-Za-z]+ {\n  static constexpr auto tag" found "${text}")
  list(TRANSFORM found REPLACE "\nstruct ([A-Za-z]+) .*" "\\1")
  list(APPEND payloads ${found})
  string(APPEND includes "#include \"${header}\"\n")
endforeach()
list(JOIN payloads ", " payloads)
file(CONFIGURE OUTPUT every_payload.h CONTENT "${includes}#define SHEAF_EVERY_PAYLOAD ${payloads}\n")

add_library(sheaf_fuzzing OBJECT entry.cpp ../tests/support/recordings.cpp ../tests/support/sample_ages.cpp
  ../tests/support/sketch.cpp)
target_link_libraries(sheaf_fuzzing PUBLIC sheaf_package)
target_precompile_headers(sheaf_fuzzing REUSE_FROM sheaf_precompiled)
target_compile_definitions(sheaf_fuzzing PUBLIC SHEAF_SOURCE="${PROJECT_SOURCE_DIR}")
target_include_directories(sheaf_fuzzing PUBLIC ${CMAKE_CURRENT_BINARY_DIR})

function(sheaf_fuzzer name)
  add_executable(fuzz-${name} readers/${name}.cpp)
  target_link_libraries(fuzz-${name} PRIVATE sheaf_fuzzing ${ARGN})
  target_precompile_headers(fuzz-${name} REUSE_FROM sheaf_precompiled)
endfunction()

sheaf_fuzzer(client sheaf_script)
target_sources(fuzz-client PRIVATE ../client/scripting/panel.cpp ../client/scripting/turns.cpp)
sheaf_fuzzer(datagram sheaf_protocol)
sheaf_fuzzer(layout)
sheaf_fuzzer(manifest)
sheaf_fuzzer(package)
sheaf_fuzzer(reply sheaf_instance)
sheaf_fuzzer(scene)
sheaf_fuzzer(stanza sheaf_xmpp PkgConfig::gloox)
sheaf_fuzzer(wilderness sheaf_wilderness)

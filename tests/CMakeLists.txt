find_package(GTest REQUIRED)
include(GoogleTest)

# One program holds every suite, so that GoogleTest's headers are compiled once.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
if(NOT SHEAF_CLIENT)
  list(FILTER sources EXCLUDE REGEX "/tests/client/")
endif()
add_executable(sheaf-tests ${sources})
target_link_libraries(sheaf-tests PRIVATE GTest::gmock_main sheaf_package sheaf_instance sheaf_folder sheaf_script sheaf_online sheaf_words)
target_precompile_headers(sheaf-tests PRIVATE ${PROJECT_SOURCE_DIR}/cmake/precompiled.h <gmock/gmock.h>)
# Tests spend their time in the code that they test; not optimising them halves their build.
target_compile_options(sheaf-tests PRIVATE -O0)
target_compile_definitions(sheaf-tests PRIVATE SHEAF_SOURCE="${PROJECT_SOURCE_DIR}")

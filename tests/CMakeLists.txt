find_package(GTest REQUIRED)
include(GoogleTest)

# What the tests and the benchmark both use to run real shards.
add_library(sheaf_support STATIC)
sheaf_folder(sheaf_support ${CMAKE_CURRENT_SOURCE_DIR}/support USES world system package PRIVATE PkgConfig::httplib)
target_compile_definitions(sheaf_support PUBLIC SHEAF_SOURCE="${PROJECT_SOURCE_DIR}")

# One program holds every suite, so that GoogleTest's headers are compiled once.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/tests/support/")
if(NOT SHEAF_CLIENT)
  list(FILTER sources EXCLUDE REGEX "/tests/client/")
endif()
add_executable(sheaf-tests ${sources})
target_link_libraries(sheaf-tests PRIVATE GTest::gmock_main $<TARGET_NAME_IF_EXISTS:sheaf_stage>
  sheaf_support sheaf_local sheaf_folder sheaf_script sheaf_online sheaf_words sheaf_wilderness)
if(SHEAF_CLIENT)
  target_link_libraries(sheaf-tests PRIVATE sheaf_play sheaf_scripting sheaf_sound ${openal_LIBRARIES} $<LINK_ONLY:sheaf_play>)
  set_source_files_properties(client/controls_test.cpp PROPERTIES INCLUDE_DIRECTORIES "${imgui_INCLUDE_DIRS}")
endif()
target_precompile_headers(sheaf-tests PRIVATE ${PROJECT_SOURCE_DIR}/cmake/precompiled.h <gmock/gmock.h>)
# Tests spend their time in the code that they test; not optimising them halves their build.
target_compile_options(sheaf-tests PRIVATE -O0)
add_dependencies(sheaf-tests product)
gtest_discover_tests(sheaf-tests DISCOVERY_MODE PRE_TEST TEST_FILTER -ClientMemory.* PROPERTIES TIMEOUT 600)
# It keeps both cores busy, and would starve any test beside it.
gtest_discover_tests(sheaf-tests DISCOVERY_MODE PRE_TEST TEST_FILTER ClientMemory.* PROPERTIES TIMEOUT 600 RUN_SERIAL ON)

add_test(NAME Kit COMMAND ${PYTHON_HOME}/bin/python3 -B -m unittest discover -s ${CMAKE_CURRENT_SOURCE_DIR}/kit)
set_tests_properties(Kit PROPERTIES ENVIRONMENT PYTHONPATH=${SHEAF_SHARE}/python TIMEOUT 600)

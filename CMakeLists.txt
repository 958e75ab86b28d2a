cmake_minimum_required(VERSION 3.25)
project(Sheaf VERSION 0.1.0 LANGUAGES CXX)

option(SHEAF_CLIENT "Build the 3D client, which needs Ogre, SDL and X" ON)
option(SHEAF_TESTS "Build the tests and the benchmark" ON)
option(SHEAF_FUZZ "Instrument everything for libFuzzer, which needs Clang" OFF)

include(cmake/compiler.cmake)
include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

sheaf_library(world PUBLIC fmt::fmt PRIVATE nlohmann_json::nlohmann_json PkgConfig::utf8proc)
sheaf_library(waves PUBLIC fmt::fmt)
sheaf_library(system USES world PUBLIC Threads::Threads PRIVATE OpenSSL::Crypto PkgConfig::toml PkgConfig::seccomp)
sheaf_library(wilderness USES world system PRIVATE PkgConfig::highway)
# A fused multiply-add rounds once, so a CPU that has one would compute another land.
target_compile_options(sheaf_wilderness PRIVATE -ffp-contract=off)
set_source_files_properties(lib/wilderness/octaves.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
sheaf_library(protocol USES world PRIVATE PkgConfig::sodium)
sheaf_library(package USES world system PRIVATE PkgConfig::zip PkgConfig::curl PkgConfig::media OpenSSL::Crypto
  ${RECAST})
sheaf_library(xmpp USES world system protocol PRIVATE PkgConfig::gloox PkgConfig::icu OpenSSL::SSL)
sheaf_library(script USES world system waves)
sheaf_library(vault USES world system PRIVATE ${MYSQL_CONNECTOR})
sheaf_library(instance USES world protocol package)
sheaf_library(player USES world protocol package)
sheaf_library(words USES world player)
sheaf_library(local USES world system protocol package script instance player words)
sheaf_library(online USES world system protocol package xmpp player)
sheaf_library(folder USES world system package vault xmpp)

sheaf_program(sheaf-worker lib/script/worker USES world system script PRIVATE PkgConfig::python)
target_compile_definitions(sheaf-worker PRIVATE SHEAF_PYTHON_HOME="${PYTHON_HOME}")
sheaf_program(sheaf-vet vetter USES world system package)
sheaf_program(sheaf-shard shard-server USES world system protocol package vault xmpp folder PRIVATE PkgConfig::httplib)
sheaf_program(sheaf-text text-server USES world system protocol package player words folder)
sheaf_program(sheaf-instances instance-server USES world system protocol script vault instance folder)

file(GLOB kit_sources CONFIGURE_DEPENDS lib/script/kit/*.cpp lib/waves/*.cpp)
add_library(sheaf_kit MODULE ${kit_sources})
target_link_libraries(sheaf_kit PRIVATE PkgConfig::encoders)
target_include_directories(sheaf_kit PRIVATE lib)
target_include_directories(sheaf_kit SYSTEM PRIVATE ${python_INCLUDE_DIRS})
set_target_properties(sheaf_kit PROPERTIES PREFIX "" OUTPUT_NAME _native CXX_VISIBILITY_PRESET hidden
  LIBRARY_OUTPUT_DIRECTORY ${SHEAF_SHARE}/python/sheaf/kit)
add_dependencies(product sheaf_kit)

sheaf_share(python ${PROJECT_SOURCE_DIR}/lib/script/python *.py)
sheaf_share(starter ${PROJECT_SOURCE_DIR}/starter *)
sheaf_share(jabber ${PROJECT_SOURCE_DIR}/cli *.pfw *.lua)
sheaf_share(wilderness ${PROJECT_SOURCE_DIR}/wilderness *.toml)
sheaf_share(schema ${PROJECT_SOURCE_DIR}/schema *.sql)

sheaf_program(sheaf cli USES world system protocol package script vault xmpp folder online player words local
  wilderness PRIVATE PkgConfig::stb PkgConfig::utf8proc)
target_compile_definitions(sheaf PRIVATE SHEAF_VERSION="${PROJECT_VERSION}")

include(cmake/content.cmake)

if(SHEAF_CLIENT)
  add_subdirectory(client)
endif()
if(SHEAF_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
  # build/fuzz is taken: it is a whole build, with sanitizers.
  add_subdirectory(fuzz fuzzers EXCLUDE_FROM_ALL)
endif()

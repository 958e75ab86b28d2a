cmake_minimum_required(VERSION 3.25)
project(Sheaf VERSION 0.1.0 LANGUAGES CXX)

option(SHEAF_CLIENT "Build the 3D client, which needs Ogre, SDL and X" ON)
option(SHEAF_TESTS "Build the tests and the benchmark" ON)

include(cmake/compiler.cmake)
include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

sheaf_library(world PUBLIC fmt::fmt PRIVATE nlohmann_json::nlohmann_json PkgConfig::utf8proc)
sheaf_library(system USES world PUBLIC Threads::Threads PRIVATE OpenSSL::Crypto PkgConfig::spdlog)
sheaf_library(package USES world system PRIVATE PkgConfig::zip PkgConfig::curl PkgConfig::gltf)

if(SHEAF_CLIENT AND EXISTS ${PROJECT_SOURCE_DIR}/client/CMakeLists.txt)
  add_subdirectory(client)
endif()
if(SHEAF_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

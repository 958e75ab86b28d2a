find_library(LIBNOISE noise REQUIRED)
add_executable(sheaf-bench ../tests/client/desktop.cpp)
sheaf_folder(sheaf-bench ${CMAKE_CURRENT_SOURCE_DIR} USES world system package folder online script local wilderness
  PRIVATE sheaf_support ${LIBNOISE})
add_dependencies(sheaf-bench product)

if(SHEAF_CLIENT)
  add_executable(sheaf-frames arena.cpp)
  sheaf_folder(sheaf-frames ${CMAKE_CURRENT_SOURCE_DIR}/view USES world system package folder online script local
    PRIVATE sheaf_support sheaf_play)
  add_dependencies(sheaf-frames product)
  add_dependencies(sheaf-bench sheaf-frames)
endif()

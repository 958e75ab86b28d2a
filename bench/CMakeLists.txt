add_executable(sheaf-bench)
sheaf_folder(sheaf-bench ${CMAKE_CURRENT_SOURCE_DIR} USES world system package folder online PRIVATE sheaf_support)
add_dependencies(sheaf-bench product)

# Benchmarks that need C++. tools/bench runs them.
if(TARGET app_driver)
    add_executable(editor_bench editor_bench.cpp)
    target_link_libraries(editor_bench PRIVATE app_driver)
endif()

add_executable(pack_images drawing_programs/pack_images.cpp)
target_link_libraries(pack_images PRIVATE wolfasset_runtime)

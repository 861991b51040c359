# Benchmarks that need C++. tools/bench runs them.
if(TARGET app_driver)
    add_executable(editor_bench editor_bench.cpp)
    target_link_libraries(editor_bench PRIVATE app_driver)
endif()

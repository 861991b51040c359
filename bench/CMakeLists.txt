# Benchmarks that need C++. tools/bench runs them.
if(TARGET test_app_support)
    add_executable(editor_bench editor_bench.cpp)
    target_link_libraries(editor_bench PRIVATE test_app_support)
endif()

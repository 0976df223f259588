cmake_minimum_required(VERSION 3.25)
project(ReviewBatch LANGUAGES CXX)

find_package(Countersign 0.1 REQUIRED)

add_executable(review-batch main.cpp)
target_link_libraries(review-batch PRIVATE Countersign::core)

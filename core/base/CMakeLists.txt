target_sources(core PRIVATE
    Files.cpp
    Json.cpp
    Recorded.cpp
    Result.cpp
    Sha256.cpp
    System.cpp
)
target_link_libraries(core PRIVATE OpenSSL::Crypto)

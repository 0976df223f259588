target_sources(core PRIVATE
    Files.cpp
    Json.cpp
    Recorded.cpp
    Result.cpp
    Sha256.cpp
    System.cpp
)
target_link_libraries(core PUBLIC Qt6::Network PRIVATE OpenSSL::Crypto)

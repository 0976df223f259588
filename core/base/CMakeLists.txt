target_sources(core PRIVATE
    Barrier.cpp
    Files.cpp
    Json.cpp
    Log.cpp
    Recorded.cpp
    Result.cpp
    Sha256.cpp
    System.cpp
)
target_link_libraries(core PUBLIC Qt6::Network PRIVATE OpenSSL::Crypto)

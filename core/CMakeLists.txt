add_library(core STATIC)
add_library(Countersign::core ALIAS core)
target_include_directories(core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(core PUBLIC cxx_std_20)
set_target_properties(core PROPERTIES OUTPUT_NAME countersign-core)
target_link_libraries(core
    PUBLIC Qt6::Concurrent Qt6::Core Qt6::Network QCoro::headers nlohmann_json::nlohmann_json tl::expected
    PRIVATE ICU::i18n ICU::uc OpenSSL::Crypto Qt6::Gui SQLite::SQLite3 valijson ${LIBCSV}
        PkgConfig::libpq PkgConfig::libxml2 PkgConfig::libzip PkgConfig::xlsxwriter PkgConfig::xxhash)

# Each folder uses only those before it.
set(folders base payments intake documents matching checks access ledger llm settings reports agents review)
list(TRANSFORM folders APPEND /*.cpp)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folders})
if(WIN32)
    list(FILTER sources EXCLUDE REGEX /base/posix/)
else()
    list(FILTER sources EXCLUDE REGEX /base/windows/)
    target_link_libraries(core PRIVATE Qt6Keychain::Qt6Keychain)
endif()
target_sources(core PRIVATE ${sources})

target_sources(ui PRIVATE
    Appearance.cpp
    Icons.cpp
    Language.cpp
    Preferences.cpp
    Theme.cpp
)
if(WIN32)
    target_sources(ui PRIVATE desktop/windows/RegistryScheme.cpp)
else()
    target_sources(ui PRIVATE desktop/PortalScheme.cpp)
endif()

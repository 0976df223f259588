target_sources(core PRIVATE
    Connection.cpp
    Disclosure.cpp
    Keys.cpp
    ModelSettings.cpp
    Store.cpp
    TeamServer.cpp
)
target_link_libraries(core PRIVATE Qt6Keychain::Qt6Keychain)

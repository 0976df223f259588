target_sources(ui PRIVATE
    Appearance.cpp
    Icons.cpp
    Language.cpp
    Preferences.cpp
    Theme.cpp
)

target_sources(ui PRIVATE
    Appearance.cpp
    Icons.cpp
    Preferences.cpp
    Theme.cpp
)

target_sources(ui PRIVATE
    Banners.cpp
    DayField.cpp
    Dialog.cpp
    FileChoice.cpp
    Fitting.cpp
    Jobs.cpp
    Notation.cpp
    Painting.cpp
    Pane.cpp
    Parts.cpp
    PeriodChoice.cpp
    Stages.cpp
    TabOrder.cpp
    Table.cpp
    Tile.cpp
    Wording.cpp
)

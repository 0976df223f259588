target_sources(ui PRIVATE
    Columns.cpp
    Comparison.cpp
    GraveFindings.cpp
    Outline.cpp
    PaymentActions.cpp
    PaymentDialogs.cpp
    PaymentView.cpp
)

#pragma once

#include "tests/support/ui/Office.h"

namespace countersign::test {

inline const QByteArray runHeader = "date,vendor,amount,reference,memo\n";

/// Three lines that are each held for their memo alone. The queue is Cedar, Birch, Alder: payments 3, 2, 1.
inline void reviewThree(const Office &office)
{
    office.review(office.write(u"run.csv"_s, runHeader + "2025-04-17,Alder,1100.10,A1,Urgent\n"
                                                         "2025-04-17,Birch,1200.20,B1,Urgent\n"
                                                         "2025-04-17,Cedar,1300.30,C1,Urgent\n"));
    office.waitFor(u"3 cases to decide"_s);
}

} // namespace countersign::test

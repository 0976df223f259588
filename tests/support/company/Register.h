#pragma once

#include "core/review/vendors/Masters.h"
#include "core/review/vendors/Vendors.h"
#include "tests/support/company/Company.h"

namespace countersign::test {

inline const QString homeAccount = u"DE89370400440532013000"_s;
inline const QString otherAccount = u"GB82WEST12345698765432"_s;
inline const QString thirdAccount = u"NL91ABNA0417164300"_s;

/// Each row is "number,name,account,phone,country,vat_id", or the start of that.
inline review::MasterReport loadMaster(Company &company, const QStringList &rows)
{
    return must(review::importMaster(
        company.workspace(),
        intake::Source::fromText(u"master.csv"_s,
                                 "number,name,account,phone,country,vat_id\n"_L1 + rows.join(u'\n'))));
}

/// Each line is "number,name,account". Its amount and reference are like no other's.
inline review::Input linesTo(const QStringList &lines, const QString &date = u"2026-06-01"_s)
{
    static int count = 0;
    QString text = u"date,amount,reference,vendor_number,vendor,account\n"_s;
    for (const QString &line : lines) {
        ++count;
        text += u"%1,%2.25,R%3,%4\n"_s.arg(date).arg(100 + count * 7 % 800).arg(count * 7919).arg(line);
    }
    return {intake::Source::fromText(u"lines.csv"_s, text)};
}

/// What stops each line, with "|" between two.
inline QString stopsOfLinesTo(Company &company, const QStringList &lines)
{
    QStringList stops;
    for (const PaymentRecord &record :
         must(review::reviewBatch(company.workspace(), {linesTo(lines)})).payments)
        stops << stopsOf(record);
    return stops.join(u'|');
}

inline Vendor vendorCalled(Company &company, const QString &text)
{
    return must(review::showVendor(company.workspace(), must(review::findVendor(company.workspace(), text))));
}

} // namespace countersign::test

#include "core/intake/RefusedFormats.h"

#include "core/base/Text.h"
#include "core/intake/values/Characters.h"

#include <QRegularExpression>

namespace countersign::intake {

Result<void> refuseByName(std::string_view text)
{
    constexpr size_t tellingBytes = 2000;
    const QString start = toQString(text.substr(0, tellingBytes));
    static const QRegularExpression cpa005(uR"(^A000000001.{10}\d{4}\d{6}\d{5})"_s);
    static const QRegularExpression mt101(uR"(\{2:[IO]101|(?s)^:28D:.*^:21:.*^:32B:)"_s,
                                          QRegularExpression::MultilineOption);
    static const QRegularExpression mt103(uR"(\{2:[IO]103|(?s)^:23B:.*^:32A:)"_s,
                                          QRegularExpression::MultilineOption);
    static const QRegularExpression datev(uR"re(^"?(?:EXTF|DTVF)"?[;,\t]\d+[;,\t]\d+)re"_s);
    static const QRegularExpression webArchive(uR"(^MIME-Version:)"_s);
    const QString why =
        start.contains(cpa005)
            ? Tr::tr("The file is a Canadian CPA-005, which is not read. Export the payments "
                     "as CSV, XLSX or pain.001.")
        : start.contains(mt101) || start.contains(mt103)
            ? Tr::tr("The file is a SWIFT %1 transfer order, which is not read. Export the payments as "
                     "pain.001.")
                  .arg(start.contains(mt101) ? u"MT101" : u"MT103")
        : start.contains(datev)
            ? Tr::tr(
                  "The file is a DATEV export (EXTF) of ledger postings or accounts, in which an invoice and "
                  "its payment look alike. Export the list of incoming invoices, or the payments as "
                  "pain.001.")
        : start.contains(webArchive)
            ? Tr::tr("The file is a web archive (MHTML). Open it, and save it as XLSX or CSV.")
            : QString();
    return why.isEmpty() ? Result<void>() : fail(ErrorCode::Unreadable, why);
}

} // namespace countersign::intake

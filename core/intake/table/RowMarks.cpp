#include "core/intake/table/RowMarks.h"

#include "core/base/Text.h"
#include "core/intake/values/Characters.h"

#include <QRegularExpression>

namespace countersign::intake {
namespace {

// These patterns are for text as wordsOf() gives it.
constexpr QStringView notPaid = u"(?:void(?:ed)?|cancell?ed|reversed|failed|rejected|declined|returned|"
                                u"bounced|stopped|deleted|on hold|do not pay"
                                "|storniert|storno|abgelehnt|fehlgeschlagen|annulee?|rejetee?|echouee?|(?:"
                                "anulad|cancelad|rechazad|fallid)[oa]"
                                "|geannuleerd|gestorneerd|mislukt|afgewezen)";

} // namespace

RowMarks::RowMarks(const Outline &outline)
{
    static const QRegularExpression label(
        uR"((?:status|type|typ)\b|\b(?:state|kind|statut|etat|estado|tipo|document)\b|soort|\b(?:beleg|buchungs|dokument)?art\b)"_s);
    static const QRegularExpression ofOtherThings(
        uR"(\b(?:vendor|supplier|payee|account|card|expense|tax|vat)\b)"_s);
    static const QRegularExpression flag(u"^(?:is )?%1(?: flag)?$"_s.arg(notPaid));
    for (int column = 0; column < outline.headers().size(); ++column) {
        const QString words = wordsOf(outline.headers()[column]);
        if (flag.match(words).hasMatch())
            m_markers.push_back({column, Kind::Flag});
        else if (label.match(words).hasMatch() && !ofOtherThings.match(words).hasMatch())
            m_markers.push_back({column, words.contains("pay"_L1) ? Kind::Method : Kind::Label});
    }
}

RowMarks::Mark RowMarks::markOf(const QString &words, Kind kind)
{
    static const QRegularExpression yes(u"^(?:y|yes|true|1|x|ja|oui|si|%1)$"_s.arg(notPaid));
    static const QRegularExpression stopped(uR"((?<!not |nicht |non |no |niet )\b%1\b)"_s.arg(notPaid));
    static const QRegularExpression creditNote(
        uR"(\b(?:credit ?(?:note|memo|nota|factuur)|(?:vendor|supplier|bill|purchase) credit|avoir|not[ea] de credito?|abono)"
        uR"(|factura rectificativa)s?\b|gutschrift|^(?:cn|crn)$)"_s);
    if (kind == Kind::Flag)
        return yes.match(words).hasMatch() ? Mark::NotPaid : Mark::None;
    if (stopped.match(words).hasMatch())
        return Mark::NotPaid;
    const bool isCredit = creditNote.match(words).hasMatch() || (kind == Kind::Label && words == "credit"_L1);
    return isCredit ? Mark::CreditNote : Mark::None;
}

std::optional<int> RowMarks::find(const Row &row, Mark mark) const
{
    constexpr qsizetype mostKnown = 1000;
    constexpr size_t longest = 100;
    for (const Marker &marker : m_markers) {
        const std::string_view text = row.at(marker.column).text.substr(0, longest);
        const auto known = marker.known.constFind(QByteArray::fromRawData(text.data(), std::ssize(text)));
        const bool isKnown = known != marker.known.constEnd();
        const Mark found = isKnown ? *known : markOf(wordsOf(toQString(text)), marker.kind);
        if (!isKnown && marker.known.size() < mostKnown)
            marker.known.insert(QByteArray(text.data(), std::ssize(text)), found);
        if (found == mark)
            return marker.column;
    }
    return std::nullopt;
}

} // namespace countersign::intake

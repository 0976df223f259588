#include "core/intake/table/RowMarks.h"

#include "core/base/Text.h"
#include "core/intake/table/ColumnSample.h"
#include "core/intake/table/OpenBills.h"
#include "core/intake/values/Characters.h"

#include <QRegularExpression>

namespace countersign::intake {
namespace {

// These patterns are for text as wordsOf() gives it.
constexpr QStringView notPaid =
    u"(?:void(?:ed)?|cancell?ed|reversed|reverted|failed|rejected|declined|denied|refused|expired"
    "|returned|bounced|stopped|deleted|storniert|storno|abgelehnt|fehlgeschlagen|annulee?|rejetee?|echouee?"
    "|(?:anulad|cancelad|rechazad|fallid|rejeitad|annullat|rifiutat|stornat|fallit)[oa]|geannuleerd"
    "|gestorneerd|mislukt|afgewezen|anulowan[aye]|odrzucon[aye]|makulerad|avvisad|annulleret"
    "|refunded|revoked|recalled|stop payment|revocat[oa]|slettet|afvist|avvist|peruttu|widerrufen)";
constexpr QStringView waiting =
    u"(?:pending|draft|scheduled|planned|queued|unpaid|not paid|open|overdue|awaiting \\w+|to be paid"
    "|vorgemerkt|ausstehend|offen|entwurf|geplant|unbezahlt|nicht bezahlt|en attente|brouillon|impayee?"
    "|non payee?|pendiente|borrador|no pagad[oa]|in behandeling|openstaand|concept|onbetaald|in attesa"
    "|in sospeso|bozza|da pagare|pendente|rascunho|oczekujac[aye]|venter|preliminar|(?:\\w+ "
    ")?authori[sz]ation)";
constexpr QStringView wentThrough =
    u"(?:completed?|success(?:ful)?|succeeded|done|ok|booked|posted|processed|executed|sent"
    "|gebucht|ausgefuhrt|abgeschlossen|executee?|terminee?|completad[oa]|voltooid|eseguit[oa]"
    "|contabilizzat[oa]|contabilizad[oa]|comptabilisee?|geboekt|udf[oø]rt|utf[oø]rd|bokf[oø]r[dt]|reconciled|"
    "issued|printed|released)";
/// Some banks begin a status with what it is the status of.
constexpr QStringView ofTheEntry = u"(?:(?:umsatz|payment|transaction|transfer|zahlung) )?";
constexpr QStringView blocked =
    u"(?:block(?:ed)?|(?:on )?hold|held|do not pay|duplicate|unapproved|not approved|disputed|in "
    u"dispute|suspended|frozen|gesperrt|(?:zahl(?:ungs)?)?sperre"
    "|blockiert|bloquee?s?|blocage|en "
    "litige|suspendue?|bloquead[oa]|bloqueo|retenid[oa]|geblokkeerd|(?:betaal|betalings)?blokkade|"
    "blokkering)";
constexpr QStringView paid = u"(?:paid|cleared|settled|bezahlt|gezahlt|beglichen|ausgeglichen|payee?s?|"
                             u"reglee?s?|soldee?s?|acquittee?s?"
                             "|pagad[oa]|abonad[oa]|liquidad[oa]|saldad[oa]|betaald|voldaan)";
/// Before "paid", each says that some or all is still to pay.
constexpr QStringView notYet =
    uR"(\b(?:not|no|non|pas|nicht|niet|to be|part(?:ly|ial|ially)?|teil(?:weise)?|partiel(?:lement)?)"
    uR"(|parcial(?:mente)?|deels|gedeeltelijk|sin|for|to)\b)";

bool isStatusWord(const Cell &cell)
{
    static const QRegularExpression word(
        u"^%1(?:%2|%3|%4|%5|%6)$"_s.arg(ofTheEntry, notPaid, waiting, wentThrough, blocked, paid));
    return wordsOf(toQString(cell.text)).contains(word);
}

bool isSale(const QString &words)
{
    static const QRegularExpression sale(
        u"^(?:rechnungsausgang|ausgangsrechnung|(?:sales|customer) invoice|facture (?:client|de vente)|verkoopfactuur|factura de venta|fattura di vendita)$"_s);
    return words.contains(sale);
}

// A vendor's ledger lists each bill and then its payment. KR, RE, KZ and ZP are SAP's types.
bool isBill(const QString &words)
{
    static const QRegularExpression bill(
        u"^(?:(?:(?:vendor|purchase|supplier) )?(?:bill|invoice)|kr|re|rechnung|facture|factura|factuur|fattura)$"_s);
    return words.contains(bill);
}

bool isPaymentOfBill(const QString &words, Purpose purpose)
{
    static const QRegularExpression payment(uR"(^(?:bill (?:payment|pmt)\b|(?:kz|zp)$))"_s);
    // In a run, a bare "Payment" is one to be made.
    static const QRegularExpression bare(
        u"^(?:(?:vendor |supplier )?payment|zahlung|paiement|pago|betaling|pagamento)$"_s);
    return words.contains(payment) || (purpose == Purpose::History && words.contains(bare));
}

bool listsBillsAndPayments(const ColumnSample &sample, Purpose purpose)
{
    const auto words = [](const Cell &cell) { return wordsOf(toQString(cell.text).toLower()); };
    return sample.count([&](const Cell &cell) { return isBill(words(cell)); }) > 0 &&
           sample.count([&](const Cell &cell) { return isPaymentOfBill(words(cell), purpose); }) > 0;
}

} // namespace

bool RowMarks::namesDayPaid(const QString &header)
{
    static const QRegularExpression name(
        u"^(?:paid (?:on|at|date)|date paid|bezahlt am|paye le|regle le|pagado el|betaald op)$"_s);
    return wordsOf(header).contains(name);
}

RowMarks::RowMarks(const Outline &outline, const Layout &layout, Purpose purpose)
{
    static const QRegularExpression label(
        uR"((?:status|type|typ)\b|\b(?:state|kind|statut|etat|estado|situacion|tipo|document|stato|esito|stan|stav|tila)\b|soort|\b(?:beleg|buchungs|dokument)?art\b)"_s);
    static const QRegularExpression ofOtherThings(
        uR"(\b(?:vendor|supplier|payee|account|card|expense|tax|vat)\b)"_s);
    static const QRegularExpression flag(u"^(?:is )?%1(?: flag)?$"_s.arg(notPaid));
    static const QRegularExpression blockFlag(
        u"^(?:is )?(?:(?:payment|pay|pmn?t|vendor|supplier|invoice) )?%1(?: (?:flag|code|key|reason|for payment|(?:de )?paiement|(?:de )?pago))?$"_s
            .arg(blocked));
    static const QRegularExpression paidFlag(
        u"^(?:is |already |bereits |deja |ya |al )?%1(?: flag| y n)?$"_s.arg(paid));
    for (int column = 0; column < outline.headers().size(); ++column) {
        if (outline.names()[column].content == Field::Vendor)
            continue;
        const QString words = wordsOf(outline.headers()[column]);
        if (flag.match(words).hasMatch())
            m_markers.push_back({column, Kind::Flag});
        else if (blockFlag.match(words).hasMatch())
            m_markers.push_back({column, Kind::BlockFlag});
        else if (paidFlag.match(words).hasMatch())
            m_markers.push_back({column, Kind::PaidFlag});
        else if (label.match(words).hasMatch() && ofOtherThings.match(words).hasMatch())
            m_markers.push_back({column, Kind::OfOtherThings});
        else if (label.match(words).hasMatch() && listsBillsAndPayments({outline, column}, purpose))
            m_markers.push_back(
                {column, purpose == Purpose::History ? Kind::LedgerOfPaid : Kind::LedgerToPay});
        else if (label.match(words).hasMatch())
            m_markers.push_back({column, words.contains("pay"_L1) ? Kind::Method : Kind::Label});
        else if (layout[Field::Date] != column && layout.has(Field::Date) &&
                 namesDayPaid(outline.headers()[column]))
            m_markers.push_back({column, Kind::DayPaid});
        else if (outline.names()[column].content == Field::Unknown &&
                 ColumnSample{outline, column}.holdsOnly(isStatusWord))
            m_markers.push_back({column, Kind::Method});
    }
    if (const std::optional<int> owed = columnOfNothingOwed(outline, layout))
        m_markers.push_back({*owed, Kind::Owed});
}

RowMarks::Mark RowMarks::markOf(const QString &words, Kind kind)
{
    static const QRegularExpression yes(
        u"^(?:y|yes|true|1|x|j|ja|oui|si|wahr|vrai|verdadero|waar|%1)$"_s.arg(notPaid));
    static const QRegularExpression stopped(uR"((?<!not |nicht |non |no |niet )\b%1\b)"_s.arg(notPaid));
    static const QRegularExpression creditNote(
        uR"(\b(?:credit ?(?:note|memo|nota|factuur)|(?:vendor|supplier|bill|purchase) credit|avoir|not[ea] de credito?|abono)"
        uR"(|factura rectificativa)s?\b|gutschrift|^(?:cn|crn)$)"_s);
    static const QRegularExpression no(
        u"^(?:|n|no|none|false|0|nein|keine|non|nee|geen|falsch|faux|falso|onwaar|free|frei)$"_s);
    static const QRegularExpression saysBlocked(uR"(\b%1\b)"_s.arg(blocked));
    static const QRegularExpression saysPaid(uR"(\b%1\b)"_s.arg(paid));
    static const QRegularExpression negation(notYet.toString());
    static const QRegularExpression denial(
        uR"(\b(?:not|no|non|pas|nicht|niet|keine?|geen|sin|sans|released|removed)\b)"_s);
    static const QRegularExpression saysWaiting(
        uR"(^%1(?:%2|(?:not(?: yet)?|non|no|(?:noch )?nicht|niet|ikke|ej) %3)\b)"_s.arg(ofTheEntry, waiting,
                                                                                        wentThrough));
    if (kind == Kind::LedgerOfPaid || kind == Kind::LedgerToPay) {
        const bool isOtherHalf =
            kind == Kind::LedgerOfPaid ? isBill(words) : isPaymentOfBill(words, Purpose::Batch);
        if (isOtherHalf)
            return Mark::OtherHalf;
        kind = Kind::Label;
    }
    if (kind == Kind::DayPaid)
        return hasDigit(words) ? Mark::Paid : Mark::None;
    if (kind == Kind::Owed)
        return words.isEmpty() ? Mark::None : Mark::Paid;
    // An ERP's block is a letter for its reason.
    if (kind == Kind::BlockFlag)
        return words.contains(no) || words.contains(denial) ? Mark::None : Mark::Blocked;
    const bool isPaid = words.contains(saysPaid) && !words.contains(negation);
    if (kind == Kind::PaidFlag)
        return isPaid || (words.contains(yes) && !words.contains(stopped))  ? Mark::Paid
               : !words.isEmpty() && words.contains(no) && !hasDigit(words) ? Mark::Waiting
                                                                            : Mark::None;
    if (kind != Kind::Flag && words.contains(saysBlocked) &&
        (!words.contains(denial) || words == "do not pay"_L1 || words == "not approved"_L1))
        return Mark::Blocked;
    if (kind == Kind::OfOtherThings)
        return Mark::None;
    if (kind == Kind::Flag)
        return yes.match(words).hasMatch() ? Mark::NotPaid : Mark::None;
    if (stopped.match(words).hasMatch() || isSale(words))
        return Mark::NotPaid;
    const bool isCredit = creditNote.match(words).hasMatch() || (kind == Kind::Label && words == "credit"_L1);
    return isCredit                      ? Mark::CreditNote
           : isPaid                      ? Mark::Paid
           : words.contains(saysWaiting) ? Mark::Waiting
                                         : Mark::None;
}
QStringList RowMarks::unknownStatuses(const Outline &outline) const
{
    static const QRegularExpression status(uR"(\b(?:status|statut|estado|stato)$)"_s);
    QStringList unknown;
    for (const Marker &marker : m_markers) {
        if (marker.kind == Kind::OfOtherThings || !wordsOf(outline.headers()[marker.column]).contains(status))
            continue;
        for (const Row &row : outline.rows()) {
            const Cell cell = row.at(marker.column);
            if (!cell.text.empty() && !isStatusWord(cell) &&
                markOf(wordsOf(toQString(cell.text)), marker.kind) == Mark::None)
                unknown << tidy(cell.text);
        }
    }
    unknown.removeDuplicates();
    return unknown;
}

std::optional<int> RowMarks::find(const Row &row, Mark mark, bool countsOtherThings) const
{
    constexpr qsizetype mostKnown = 1000;
    constexpr size_t longest = 100;
    for (const Marker &marker : m_markers) {
        const std::string_view text = row.at(marker.column).text.substr(0, longest);
        const auto known = marker.known.constFind(QByteArray::fromRawData(text.data(), std::ssize(text)));
        const bool isKnown = known != marker.known.constEnd();
        // A star is one of SAP's blocks, and no word.
        const Mark found = isKnown ? *known
                           : marker.kind == Kind::BlockFlag && tidy(text) == u"*"
                               ? Mark::Blocked
                               : markOf(wordsOf(toQString(text)), marker.kind);
        if (!isKnown && marker.known.size() < mostKnown)
            marker.known.insert(QByteArray(text.data(), std::ssize(text)), found);
        if (found == mark && (countsOtherThings || marker.kind != Kind::OfOtherThings))
            return marker.column;
    }
    return std::nullopt;
}

} // namespace countersign::intake

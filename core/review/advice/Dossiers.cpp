#include "core/review/advice/Dossiers.h"

#include "core/base/Text.h"
#include "core/base/Unicode.h"
#include "core/ledger/cache/Directory.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/ledger/records/Remarks.h"
#include "core/review/invoices/Invoices.h"

#include <QRegularExpression>
#include <cmath>

namespace countersign::review {
namespace {

constexpr qsizetype lastPaymentsShown = 5;
constexpr qsizetype similarPaymentsShown = 3;
constexpr qsizetype relatedPaymentsShown = 2;
constexpr qsizetype remarksShown = 4;
/// The memos of only so many of a vendor's payments are compared, and of as many with a line's very amount.
constexpr qsizetype mostMemosCompared = 500;
/// A shared word weighs 1 if it is the vendor's rarest, and nothing if every memo has it.
constexpr double weightOfSameAmount = 1.5;
constexpr double weightOfNearAmount = 0.3;
constexpr qint64 percentThatIsNear = 5;
constexpr double leastLikeness = 0.5;

using Stems = QSet<QString>;

/// So that "repair" meets "repairs" and "repaired".
Stems stemsOf(const QString &text)
{
    constexpr qsizetype stemLength = 5;
    static const QRegularExpression word(uR"(\p{L}{3,}|\d+|\p{Han})"_s);
    Stems stems;
    const QString plain = withoutAccents(text).toCaseFolded();
    for (const QRegularExpressionMatch &match : word.globalMatch(plain))
        stems << (match.capturedView().front().isDigit() ? match.captured()
                                                         : match.captured().left(stemLength));
    return stems;
}

struct PastPayment {
    PaymentId id = 0;
    Money amount;
    Stems stems;
};

/// `past` has the latest first, which then wins a tie.
QList<PaymentId> mostLike(const Payment &line, const QList<PastPayment> &past)
{
    QHash<QString, double> weights;
    for (const QString &stem : stemsOf(line.memo)) {
        const auto uses =
            std::ranges::count_if(past, [&](const PastPayment &one) { return one.stems.contains(stem); });
        if (uses > 0)
            weights[stem] =
                std::log(double(past.size() + 1) / double(uses)) / std::log(double(past.size() + 1));
    }
    QList<std::pair<double, PaymentId>> ranked;
    for (const PastPayment &one : past) {
        const bool isNear = one.amount.currency == line.amount.currency &&
                            qAbs(one.amount.minorUnits - line.amount.minorUnits) <=
                                qAbs(line.amount.minorUnits) / 100 * percentThatIsNear;
        double likeness = one.amount == line.amount ? weightOfSameAmount : isNear ? weightOfNearAmount : 0;
        for (const auto &[stem, weight] : std::as_const(weights).asKeyValueRange())
            likeness += one.stems.contains(stem) ? weight : 0;
        if (likeness >= leastLikeness)
            ranked.emplace_back(likeness, one.id);
    }
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<double, PaymentId>::first);
    QList<PaymentId> ids;
    for (const auto &[likeness, id] : ranked.mid(0, similarPaymentsShown))
        ids << id;
    return ids;
}

QList<agents::UsualSums> usualSumsOf(const std::vector<matching::Indexed> &payments)
{
    QMap<Currency, std::pair<QDate, QList<qint64>>> byCurrency;
    for (const matching::Indexed &payment : payments) {
        if (!payment.isTrusted() || payment->amount <= 0)
            continue;
        auto &[first, amounts] = byCurrency[payment->currency];
        first = amounts.isEmpty() ? payment.date() : first;
        amounts << payment->amount;
    }
    QList<agents::UsualSums> usual;
    for (auto entry = byCurrency.begin(); entry != byCurrency.end(); ++entry) {
        auto &[first, amounts] = entry.value();
        std::ranges::sort(amounts);
        usual.append({amounts.size(),
                      first,
                      {amounts.first(), entry.key()},
                      {amounts[amounts.size() / 2], entry.key()},
                      {amounts.last(), entry.key()}});
    }
    return usual;
}

Result<QList<PastPayment>> pastToCompare(ledger::Ledger &ledger,
                                         const std::vector<matching::Indexed> &payments,
                                         const QList<PaymentRecord> &lines)
{
    QList<PastPayment> past;
    QList<PaymentId> ids;
    for (auto payment = payments.rbegin(); payment != payments.rend() && past.size() < 2 * mostMemosCompared;
         ++payment) {
        const auto hasItsAmount = [&](const PaymentRecord &line) {
            return line.payment.amount == payment->amount();
        };
        if (past.size() < mostMemosCompared || std::ranges::any_of(lines, hasItsAmount)) {
            past.append({payment->id(), payment->amount()});
            ids << payment->id();
        }
    }
    CS_LET(memos, ledger::memosOf(ledger, lines.isEmpty() ? QList<PaymentId>() : ids));
    for (PastPayment &one : past)
        one.stems = stemsOf(memos.value(one.id));
    return past;
}

/// The latest, but first those that share most words with a line.
QList<PaymentId> mostRemarkedOn(const QList<Remark> &remarks, const QList<PaymentRecord> &lines)
{
    Stems stems;
    for (const PaymentRecord &line : lines)
        stems += stemsOf(line.payment.memo + u' ' + line.payment.reference);
    QList<std::pair<qsizetype, PaymentId>> ranked;
    for (const Remark &remark : remarks.mid(0, mostMemosCompared))
        ranked.emplace_back((stemsOf(remark.text) & stems).size(), remark.payment);
    // The very latest is always shown: it may say that all is well again, or that nothing is.
    if (ranked.size() > 1)
        std::stable_sort(ranked.begin() + 1, ranked.end(),
                         [](const auto &a, const auto &b) { return a.first > b.first; });
    QList<PaymentId> ids;
    for (const auto &[shared, id] : ranked.mid(0, remarksShown))
        ids << id;
    return ids;
}

Result<void> fill(ledger::Ledger &ledger, agents::Dossier &dossier, std::vector<matching::Indexed> payments,
                  const QList<PaymentRecord> &lines)
{
    std::erase_if(payments,
                  [&](const matching::Indexed &payment) { return dossier.lines.contains(payment.id()); });
    dossier.usual = usualSumsOf(payments);
    CS_LET(past, pastToCompare(ledger, payments, lines));
    QList<PaymentId> telling;
    for (const PaymentRecord &line : lines) {
        for (const Finding &finding : line.findings)
            telling += finding.related.mid(0, finding.outcome == Outcome::Held ? relatedPaymentsShown : 0);
    }
    telling += mostRemarkedOn(dossier.remarks, lines);
    for (const PaymentRecord &line : lines)
        telling += mostLike(line.payment, past);
    for (const PastPayment &one : past.mid(0, lastPaymentsShown))
        telling << one.id;
    QList<PaymentId> ids;
    for (const PaymentId id : std::as_const(telling)) {
        if (!ids.contains(id) && !dossier.lines.contains(id))
            ids << id;
    }
    return ledger::paymentsWithIds(ledger, ids).map([&](const QList<PaymentRecord> &records) {
        dossier.payments = records;
    });
}

Result<QList<agents::Dossier>> dossiersOf(ledger::Ledger &ledger, const matching::VendorDirectory &directory,
                                          const QList<VendorId> &vendors,
                                          const QHash<VendorId, QList<PaymentRecord>> &lines)
{
    CS_LET(described, ledger::describeVendors(ledger, directory, vendors));
    CS_LET(remarks, ledger::allRemarks(ledger));
    QList<agents::Dossier> dossiers(vendors.size());
    for (const ledger::VendorRemark &one : std::as_const(remarks)) {
        if (const qsizetype place = vendors.indexOf(directory.vendors().resolver().idOf(one.vendor));
            place >= 0)
            dossiers[place].remarks << one.remark;
    }
    for (qsizetype place = 0; place < vendors.size(); ++place) {
        agents::Dossier &dossier = dossiers[place];
        dossier.vendor = described[place];
        for (const PaymentRecord &line : lines.value(vendors[place]))
            dossier.lines << line.id;
        CS_TRY(fill(ledger, dossier, directory.paymentsOf(vendors[place]), lines.value(vendors[place])));
    }
    return dossiers;
}

} // namespace

Result<QList<agents::Dossier>> dossiersOn(ledger::Ledger &ledger, const QList<PaymentRecord> &lines)
{
    CS_LET(directory, ledger::loadDirectory(ledger, ledger::Freshness::OfNames));
    QList<VendorId> vendors;
    QHash<VendorId, QList<PaymentRecord>> byVendor;
    for (const PaymentRecord &line : lines) {
        const VendorId vendor = directory->idOf(payeeOf(line.payment));
        if (!byVendor.contains(vendor))
            vendors << vendor;
        byVendor[vendor] << line;
    }
    CS_LET(dossiers, dossiersOf(ledger, *directory, vendors, byVendor));
    CS_LET(invoices, invoicesOf(ledger, lines));
    for (agents::Dossier &dossier : dossiers) {
        for (const PaymentId line : std::as_const(dossier.lines)) {
            for (const KeptInvoice &kept : invoices.value(line))
                dossier.invoices[line] << kept.invoice;
        }
    }
    return dossiers;
}

Result<QList<agents::Dossier>> dossiersOfVendorsLike(ledger::Ledger &ledger, const QString &name)
{
    CS_LET(directory, ledger::loadDirectory(ledger, ledger::Freshness::OfNames));
    return dossiersOf(ledger, *directory, directory->resembling(name), {});
}

} // namespace countersign::review

#include "core/review/reconciliation/Repeats.h"

#include "core/base/Text.h"
#include "core/ledger/records/Imports.h"
#include "core/review/sources/Sources.h"

#include <deque>

namespace countersign::review {

namespace {

/// A notification may come a long weekend before the booking.
constexpr qint64 mostDaysBetweenReports = 4;

struct ShownEntry {
    const Payment *payment;
    StatementEntry facts;
    QString format;
    bool isClaimed = false;
};

Result<intake::Reading> readingOfImport(ledger::Ledger &ledger, ImportId import, ReadFiles &files)
{
    CS_LET(source, ledger::sourceOfImport(ledger, import));
    if (!files.contains(source.sha256)) {
        CS_LET(reading, intake::read({source.details.name, source.bytes},
                                     optionsOf(source, intake::Purpose::History)));
        files.insert(source.sha256, reading);
    }
    return files[source.sha256];
}

bool overlaps(const ledger::Reconciled &earlier, const intake::Reading &file)
{
    const QDate first = earlier.from.addDays(-mostDaysBetweenReports);
    const QDate last = earlier.to.addDays(mostDaysBetweenReports);
    return !earlier.fates.isEmpty() && earlier.from.isValid() &&
           std::ranges::any_of(file.payments,
                               [&](const Payment &one) { return one.date >= first && one.date <= last; });
}

bool isSameBooking(const ShownEntry &shown, const SheetEntry &entry)
{
    return !entry.facts.bankReference.isEmpty() && shown.facts.bankReference == entry.facts.bankReference &&
           qAbs(shown.payment->date.daysTo(entry.payment.date)) <= mostDaysBetweenReports;
}

/// Nothing that both say tells them apart.
bool agreeAsEntries(const ShownEntry &shown, const SheetEntry &entry, bool isSameFormat)
{
    using enum StatementEntry::Naming;
    const Payment &one = *shown.payment;
    const Payment &other = entry.payment;
    const matching::Sign account = matching::compareAccounts(one.account, other.account);
    const auto differ = [](const QString &a, const QString &b) {
        return !a.isEmpty() && !b.isEmpty() && matching::keyOfTransferId(a) != matching::keyOfTransferId(b);
    };
    if (account == matching::Sign::Differs || differ(one.reference, other.reference) ||
        ((isSameFormat || shown.facts.naming == entry.facts.naming) &&
         differ(one.transferId, other.transferId)))
        return false;
    return account == matching::Sign::Same || shown.facts.naming == None || entry.facts.naming == None ||
           matching::compareNames(one.vendor, other.vendor) == matching::Sign::Same ||
           matching::compareNames(other.vendor, one.vendor) == matching::Sign::Same;
}

class ShownEntries
{
public:
    void add(const intake::Reading &file, const QByteArray &fates)
    {
        const intake::Reading &kept = m_files.emplace_back(file);
        for (qsizetype row = 0; row < std::min(kept.payments.size(), fates.size()); ++row) {
            if (ledger::Fate(fates[row]) == ledger::Fate::Repeat)
                continue;
            const Payment &payment = kept.payments[row];
            ShownEntry &shown =
                m_all.emplace_back(ShownEntry{&payment, kept.entries.value(row), kept.format});
            m_byReference[{shown.facts.bankReference, payment.amount.minorUnits}] << &shown;
            m_byDay[{payment.date, payment.amount.minorUnits}] << &shown;
            if (shown.facts.whole)
                m_wholes[shown.facts.whole->minorUnits].insert(
                    shown.facts.bankReference + isoDate(payment.date), &shown);
        }
    }

    bool claimByReference(SheetEntry &entry, const QString &format)
    {
        return !entry.facts.bankReference.isEmpty() &&
               claim(m_byReference[{entry.facts.bankReference, entry.payment.amount.minorUnits}], entry,
                     [&](const ShownEntry &shown) {
                         return isSameBooking(shown, entry) &&
                                agreeAsEntries(shown, entry, shown.format == format);
                     });
    }

    /// Within one kind of report, two references of the bank are two bookings.
    bool claimByDay(SheetEntry &entry, const QString &format)
    {
        return claim(m_byDay[{entry.payment.date, entry.payment.amount.minorUnits}], entry,
                     [&](const ShownEntry &shown) {
                         const bool areTwo = shown.format == format && !shown.facts.bankReference.isEmpty() &&
                                             !entry.facts.bankReference.isEmpty() &&
                                             shown.facts.bankReference != entry.facts.bankReference;
                         return !areTwo && agreeAsEntries(shown, entry, shown.format == format);
                     });
    }

    /// For a booking whose parts an earlier report has listed.
    bool claimAsWhole(SheetEntry &entry, const QString &format)
    {
        return !entry.facts.whole && entry.payment.account.isEmpty() &&
               claimOneOf(m_wholes[entry.payment.amount.minorUnits], [&](const ShownEntry &part) {
                   return isSameBooking(part, entry) ||
                          (part.payment->date == entry.payment.date && part.format != format);
               });
    }

private:
    template <typename Fits>
    static bool claim(QList<ShownEntry *> &alike, SheetEntry &entry, Fits fits)
    {
        // Keeps a file of many equal entries from taking quadratic time.
        constexpr qsizetype mostTried = 2000;
        for (qsizetype i = 0; i < std::min(alike.size(), mostTried); ++i) {
            if (!alike[i]->isClaimed && alike[i]->payment->amount == entry.payment.amount &&
                fits(*alike[i])) {
                entry.addsAccount = alike[i]->payment->account.isEmpty() && !entry.payment.account.isEmpty();
                alike.takeAt(i)->isClaimed = true;
                return true;
            }
        }
        return false;
    }

    template <typename Fits>
    static bool claimOneOf(QMap<QString, ShownEntry *> &bookings, Fits fits)
    {
        const auto found =
            std::ranges::find_if(bookings, [&](const ShownEntry *part) { return fits(*part); });
        return found != bookings.end() && (bookings.erase(found), true);
    }

    std::deque<intake::Reading> m_files;
    std::deque<ShownEntry> m_all;
    QHash<std::pair<QString, qint64>, QList<ShownEntry *>> m_byReference;
    QHash<std::pair<QDate, qint64>, QList<ShownEntry *>> m_byDay;
    /// One part of each booking that has several, by the booking's amount.
    QHash<qint64, QMap<QString, ShownEntry *>> m_wholes;
};

} // namespace

Result<void> readOverlappingFiles(ledger::Ledger &ledger, const intake::Reading &file, ReadFiles &files)
{
    CS_LET(earlier, ledger::standingReconciliations(ledger));
    for (const ledger::Reconciled &other : std::as_const(earlier)) {
        if (overlaps(other, file))
            CS_TRY(readingOfImport(ledger, other.import, files));
    }
    return {};
}

Result<void> settleRepeats(Worksheet &sheet, ReadFiles &files)
{
    ShownEntries shown;
    bool hasAny = false;
    for (const ledger::Reconciled &other : std::as_const(sheet.earlier)) {
        if (!overlaps(other, sheet.file))
            continue;
        CS_LET(file, readingOfImport(sheet.ledger, other.import, files));
        CS_LET(fates, sheet.ledger.attachment(other.fates));
        shown.add(file, fates);
        hasAny = true;
    }
    for (const auto claim :
         {&ShownEntries::claimByReference, &ShownEntries::claimByDay, &ShownEntries::claimAsWhole}) {
        for (SheetEntry &entry : sheet.entries) {
            if (hasAny && !entry.isSettled && (shown.*claim)(entry, sheet.file.format)) {
                sheet.account(entry);
                entry.fate = ledger::Fate::Repeat;
            }
        }
    }
    return {};
}

} // namespace countersign::review

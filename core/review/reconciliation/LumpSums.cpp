#include "core/base/Text.h"
#include "core/review/reconciliation/AlarmWording.h"
#include "core/review/reconciliation/Steps.h"

#include <QRegularExpression>
#include <QSet>

namespace countersign::review {

namespace {

/// Lines of one release that a bank may book as one entry.
struct Parcel {
    qint64 release = 0;
    QList<PaymentRecord *> lines;
    bool isOfOnePayee = false;

    bool isAwaited() const
    {
        return std::ranges::any_of(lines, [](const PaymentRecord *line) { return line->bank.isAwaited(); });
    }
    bool operator==(const Parcel &other) const { return lines == other.lines; }
};

using ParcelsBySum = QMultiMap<std::pair<Currency, qint64>, Parcel>;

/// With the lines that the bank has turned down, and without them.
void addParcel(ParcelsBySum &parcels, Parcel parcel)
{
    for (const bool withoutRejected : {false, true}) {
        parcel.lines.removeIf([&](const PaymentRecord *line) {
            return withoutRejected && line->bank.state == BankState::Rejected;
        });
        Totals totals;
        for (const PaymentRecord *line : std::as_const(parcel.lines))
            totals.add(line->payment.amount);
        if (totals.sums().size() != 1)
            continue;
        const Money sum = totals.sums().first().withinOneFile();
        if (!parcels.contains({sum.currency, sum.minorUnits}, parcel))
            parcels.insert({sum.currency, sum.minorUnits}, parcel);
    }
}

/// Each group, each currency, each day, and each payee.
void addParcels(ParcelsBySum &parcels, Worksheet &sheet, const QList<SentGroup> &groups)
{
    QMap<QString, Parcel> byKey;
    for (qsizetype place = 0; place < groups.size(); ++place) {
        for (const PaymentRecord &stored : groups[place].lines) {
            const Payment &payment = stored.payment;
            const QString currency = payment.amount.currency.code();
            const QString ofPayee =
                QStringList{u"payee"_s, currency, payment.vendor, payment.account.key()}.join(u' ');
            for (const QString &key : {u"group %1 %2"_s.arg(place).arg(currency), currency,
                                       QString(currency + isoDate(payment.date)), ofPayee}) {
                Parcel &parcel = byKey[key];
                parcel = {stored.release, std::move(parcel.lines), key == ofPayee};
                parcel.lines << &sheet.lineFor(stored);
            }
        }
    }
    for (const Parcel &parcel : std::as_const(byKey)) {
        if (!parcel.isOfOnePayee || parcel.lines.size() > 1)
            addParcel(parcels, parcel);
    }
}

bool namesNobody(const SheetEntry &entry)
{
    return entry.payment.account.isEmpty() && entry.facts.naming != StatementEntry::Naming::Payee;
}

/// A text that is not that of a batch may name somebody after all.
bool looksLikeBatch(const SheetEntry &entry)
{
    static const QRegularExpression words(
        uR"(^unknown$|batch|bulk|sammel|\bsepa\b|\bach\b|\bbacs\b|remise|remesa|\blote?\b|verzamel|settlement|offset|payment run)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return entry.payment.vendor.contains(words);
}

/// A booking may list only some of its parts.
void ringForStrangeAccounts(Worksheet &sheet, const SheetEntry &entry, const Parcel &parcel)
{
    QSet<QString> approved;
    for (const PaymentRecord *line : parcel.lines)
        approved << line->payment.account.domesticKey();
    const auto isStrange = [&](const BankAccount &account) {
        return !approved.contains(account.domesticKey()) &&
               std::ranges::all_of(parcel.lines, [&](const PaymentRecord *line) {
                   return matching::compareAccounts(account, line->payment.account) ==
                          matching::Sign::Differs;
               });
    };
    const auto strange = std::ranges::find_if(entry.facts.mentionedAccounts, isStrange);
    if (strange == entry.facts.mentionedAccounts.end())
        return;
    const PaymentRecord about{.release = parcel.release};
    Alarm alarm = alarmAbout(Alarm::OtherAccount, entry.payment, &about);
    alarm.message = Message::tr("The bank booked %1 for release %2, and part of it went to the account %3, "
                                "which that release does not have",
                                "alarm_account_in_sum")
                        .arg(entry.payment.amount, parcel.release, strange->inGroups());
    sheet.plan.alarms.emplace_back(alarm, ImportPlan::noRow);
}

void bookParcel(Worksheet &sheet, SheetEntry &entry, const Parcel &parcel)
{
    const QList<ledger::LumpSum> earlier = sheet.lumpsOf(parcel.release);
    const PaymentRecord &first = *parcel.lines.first();
    const bool isSecondBooking =
        std::ranges::count(earlier, entry.payment.amount, &ledger::LumpSum::amount) > 0 ||
        sheet.formatThatShowed(first) == sheet.file.format;
    sheet.plan.reconciled.lumps.append({parcel.release, entry.payment.amount, entry.payment.date});
    if (!parcel.isAwaited() && isSecondBooking && !first.bank.hasFailed()) {
        Alarm alarm = alarmAbout(Alarm::PaidTwice, entry.payment, &first);
        alarm.message =
            Message::tr("Paid: %1. That is the sum of release %2, which the bank had booked already",
                        "alarm_release_twice")
                .arg(entryInWords(entry.payment), parcel.release);
        return sheet.ring(entry, alarm);
    }
    const Message why = Message::tr("%1, within one sum of %2", "shown_within_sum")
                            .arg(whereShown(entry.payment, sheet.import()), entry.payment.amount);
    for (PaymentRecord *line : parcel.lines) {
        if (line->bank.state == BankState::Rejected && !sheet.bringsBack(*line))
            sheet.dispute(*line, why);
        if (!line->bank.isAwaited())
            continue;
        sheet.say(*line,
                  parcel.isOfOnePayee && !namesNobody(entry) ? BankState::Booked : BankState::BookedInSum,
                  why, true);
        sheet.plan.confirmed << line->id;
    }
    sheet.account(entry);
    ringForStrangeAccounts(sheet, entry, parcel);
}

QList<Parcel> parcelsOfSum(const ParcelsBySum &parcels, const SheetEntry &entry)
{
    const Money ordered = entry.facts.instructed.value_or(entry.payment.amount);
    QList<Parcel> found = parcels.values({entry.payment.amount.currency, entry.payment.amount.minorUnits});
    if (ordered != entry.payment.amount)
        found += parcels.values({ordered.currency, ordered.minorUnits});
    return found;
}

/// For an entry that has the id of a release, or of one of its groups.
void settleNamedSum(Worksheet &sheet, SheetEntry &entry, const QList<SentGroup> &groups)
{
    ParcelsBySum parcels;
    addParcels(parcels, sheet, groups);
    QList<Parcel> found = parcelsOfSum(parcels, entry);
    std::ranges::stable_partition(found, &Parcel::isAwaited);
    if (!found.isEmpty())
        return bookParcel(sheet, entry, found.first());
    Totals released;
    for (const SentGroup &group : groups) {
        for (const PaymentRecord &line : group.lines) {
            // It is one transfer of the release, and only lacks its name.
            if (entry.hasAmount(line.payment.amount))
                return;
            released.add(line.payment.amount);
        }
    }
    const qint64 release = groups.first().release;
    const bool isOneLine = groups.size() == 1 && groups.first().lines.size() == 1;
    const PaymentRecord about{.id = isOneLine ? groups.first().lines.first().id : 0, .release = release};
    Alarm alarm = alarmAbout(Alarm::OtherAmount, entry.payment, &about);
    alarm.message = Message::tr("The bank booked %1 for release %2 on %3. Released: %4", "alarm_other_sum")
                        .arg(entry.payment.amount, release, entry.payment.date, released.toProse());
    sheet.plan.reconciled.lumps.append({release, entry.payment.amount, entry.payment.date, true});
    sheet.ring(entry, alarm);
}

void settleBySumAndDate(Worksheet &sheet, SheetEntry &entry, const ParcelsBySum &parcels)
{
    const auto rankOf = [&](const Parcel &parcel) {
        return std::pair(!parcel.isAwaited(), qAbs(sheet.daysLate(entry, *parcel.lines.first())));
    };
    QList<Parcel> found = parcelsOfSum(parcels, entry);
    found.removeIf([&](const Parcel &parcel) {
        const Likeness likeness{entry, *parcel.lines.first()};
        const qint64 late = sheet.daysLate(entry, likeness.line);
        const bool isOfItsPayee = likeness.hasPayee() && likeness.account() != matching::Sign::Differs &&
                                  std::ranges::all_of(parcel.lines, [&](const PaymentRecord *line) {
                                      return line->payment.vendor == likeness.line.payment.vendor &&
                                             line->payment.account == likeness.line.payment.account;
                                  });
        const bool fits = parcel.lines.size() > 1
                              ? isOfItsPayee || (namesNobody(entry) && !parcel.isOfOnePayee)
                              : namesNobody(entry) && looksLikeBatch(entry);
        return late < -days::early || late > days::byAmount || !fits;
    });
    std::ranges::stable_sort(found, {}, rankOf);
    if (found.isEmpty())
        return;
    found.removeIf(
        [&, best = rankOf(found.first())](const Parcel &parcel) { return rankOf(parcel) != best; });
    const auto isAlike = [&](const SheetEntry &other) {
        return other.isOpenDebit() && other.payment.amount == entry.payment.amount &&
               other.payment.date == entry.payment.date;
    };
    if (found.size() == 1 || !found.first().isAwaited() ||
        std::ranges::count_if(sheet.entries, isAlike) >= found.size())
        return bookParcel(sheet, entry, found.first());
    for (const Parcel &parcel : std::as_const(found))
        std::ranges::transform(parcel.lines, std::back_inserter(entry.candidates), &PaymentRecord::id);
}

bool isNearAnOpenEntry(const Worksheet &sheet, const Release &release, const QSet<QDate> &openDays)
{
    return std::ranges::any_of(openDays, [&](QDate day) {
        return sheet.releases.daysLate(release.number, release.execution.from, day) >= -days::early &&
               sheet.releases.daysLate(release.number, release.execution.to, day) <= days::byAmount;
    });
}

} // namespace

Result<void> matchLumpSums(Worksheet &sheet)
{
    QSet<QDate> openDays;
    for (SheetEntry &entry : sheet.entries) {
        if (!entry.isOpenDebit() || entry.facts.whole)
            continue;
        const QString texts =
            QStringList{entry.facts.message, entry.payment.transferId, entry.payment.memo}.join(u' ');
        CS_LET(groups, namesNobody(entry) ? sheet.releases.groupsNamed(texts, entry.facts.group)
                                          : QList<SentGroup>());
        if (groups.isEmpty())
            openDays << entry.payment.date;
        else
            settleNamedSum(sheet, entry, groups);
    }
    ParcelsBySum parcels;
    for (const Release &release : sheet.releases.all()) {
        CS_LET(groups, isNearAnOpenEntry(sheet, release, openDays) ? sheet.releases.groupsOf(release.number)
                                                                   : QList<SentGroup>());
        addParcels(parcels, sheet, groups);
    }
    for (SheetEntry &entry : sheet.entries) {
        if (entry.isOpenDebit() && !entry.facts.whole)
            settleBySumAndDate(sheet, entry, parcels);
    }
    return {};
}

} // namespace countersign::review

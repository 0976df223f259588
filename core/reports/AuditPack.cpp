#include "core/reports/AuditPack.h"

#include "core/base/Text.h"

namespace countersign::reports {

PackCell::PackCell(const Sum &sum) : value(sum.withinOneFile())
{
    if (Sum(sum.withinOneFile()) != sum)
        value = sum.toDecimal();
}

Sheet PackTable::toSheet() const
{
    Sheet sheet{name};
    std::ranges::transform(columns, std::back_inserter(sheet.headings), &Column::name);
    for (const QList<PackCell> &row : rows)
        std::ranges::transform(row, std::back_inserter(sheet.rows.emplace_back()), &PackCell::value);
    return sheet;
}

QString PackTable::path() const
{
    return u"tables/%1.csv"_s.arg(name.toLower().replace(u' ', u'-'));
}

Tally PackFigure::total() const
{
    Tally all{int(count)};
    for (const Tally &one : tallies) {
        all.count += one.count;
        all.totals.add(one.totals.sums().first());
    }
    return all;
}

Sheet AuditPack::summarySheet() const
{
    Sheet sheet = emptySheet(u"Summary"_s, u"figure count amount currency derivation"_s);
    for (const PackFigure &figure : figures) {
        if (figure.tallies.isEmpty())
            sheet.rows.append({figure.name, figure.count, {}, {}, figure.derivation});
        for (const auto &[currency, tally] : figure.tallies.asKeyValueRange())
            sheet.rows.append({figure.name, qint64(tally.count), PackCell(tally.totals.sums().first()).value,
                               currency.code(), figure.derivation});
    }
    return sheet;
}

Sheet AuditPack::aboutSheet() const
{
    Sheet sheet = emptySheet(u"About"_s, u"fact value"_s);
    sheet.rows = {{u"from"_s, period.from},   {u"to"_s, period.to},    {u"entity"_s, period.entity},
                  {u"made_by"_s, madeBy},     {u"made_utc"_s, madeAt}, {u"key"_s, fingerprint},
                  {u"head_event"_s, head.id}, {u"head"_s, head.hash},  {u"seed"_s, seed}};
    for (const QString &warning : warnings)
        sheet.rows.append({u"warning"_s, warning});
    return sheet;
}

QStringList AuditPack::howToVerify() const
{
    QStringList steps{Tr::tr("SHA256SUMS lists every other file of this pack. In its folder, this command "
                             "shows that none has changed:"),
                      u"sha256sum -c SHA256SUMS"_s};
    if (fingerprint.isEmpty()) {
        steps << Tr::tr("The list is not signed, because %1 has no key. It shows damage, but anyone could "
                        "make it anew.")
                     .arg(madeBy);
    } else {
        steps
            << Tr::tr("%1 has signed that list with the key %2. Get the file allowed_signers from the "
                      "company apart from this pack, "
                      "since a forger would bring their own. OpenSSH then checks the signature:")
                   .arg(madeBy, fingerprint)
            << u"ssh-keygen -Y verify -f allowed_signers -I NAME -n countersign -s SHA256SUMS.sig < SHA256SUMS"_s
            << Tr::tr("NAME is the signer’s name as allowed_signers spells it. On Windows, use cmd and not "
                      "PowerShell.");
    }
    return steps << Tr::tr("Each figure on the first page is in tables/summary.csv, with the rows that add "
                           "up to it. The workbook has the same tables.")
                 << Tr::tr("The sample is the payments with the lowest SHA-256 of the text “%1:ID”, where ID "
                           "is a payment’s number. Choose the seed "
                           "yourself, so that nobody can pick the payments.")
                        .arg(seed)
                 << Tr::tr("The whole record was verified up to event %1, whose hash is %2. “countersign-cli "
                           "verify” does so again on a backup.")
                        .arg(QString::number(head.id), head.hash);
}

} // namespace countersign::reports

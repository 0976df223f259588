#include "core/intake/parties/MasterColumns.h"

#include "core/base/Text.h"
#include "core/intake/table/ColumnNames.h"
#include "core/intake/values/Characters.h"
#include "core/payments/VendorMaster.h"
#include "core/payments/Wording.h"

#include <QRegularExpression>

namespace countersign::intake {
namespace {

struct HeaderRule {
    QStringView role;
    QStringView pattern;
};

// The first that matches counts, and of two columns with one role, that of the earlier rule.
constexpr auto headerRules = std::to_array<HeaderRule>({
    {u"iban", uR"((\w+ )?iban( ?NO)?( ?\d+)?|kontonummer iban)"},
    {u"account",
     uR"(bank ?(account|acct|konto)( ?NO)?( 1)?|bankn|bankverbindung|bankrekening(nummer)?|cuenta bancaria|compte bancaire|rib)"},
    {u"bank",
     uR"((bank )?(routing|aba|aba routing|sort code|blz|bankleitzahl|bsb)( ?NO)?( 1)?|bankl|bank (key|code))"},
    {u"bank", uR"((bank )?(bic|swift|swift bic|bic swift)( code)?)"},
    {u"vat_id",
     uR"((\w+ )?(vat|ust|uid|mwst|tva|iva|btw)( ?(reg|registration|id|ident|identifikations))*( ?NO)?|stceg|NO (de )?tva( intra\w*)?)"
     uR"(|umsatzsteuer ?(id\w*)|u st id( nr)?|nif|cif|nif iva|partita iva|tva intra\w*)"},
    {u"vat_id", uR"(tax ?(id|NO|registration NO)|tin|ein)"},
    {u"payment_block",
     uR"(((payments?|posting) )?(block|blocked|hold|on hold)|hold payments?|is blocked|sperr|sperz|zahls|(zahl|buchungs)?sperre|gesperrt|bloque|bloqueado|geblokkeerd)"},
    {u"email", uR"((\w+ )?e ?mail( ?(address|adresse))?|smtp addr|courriel|correo( electronico)?)"},
    {u"phone",
     uR"((main |work |business |contact |vendor |supplier )?((tele)?phone|tel|telefon|telefoon|telefono)( ?(NO|1))?|telf ?1|rufnummer|NO de tel\w*)"},
    {u"phone", uR"(mobile?( phone)?( NO)?)"},
    {u"country",
     uR"((?!bank)(\w+ )?(country|land|pays|pais)( (region )?(code|key)| region)?|land ?1|la?e?nder(code|schlu?e?ssel|kennzeichen))"},
    {u"number", uR"(lifnr|(employee|staff|personnel|personal|mitarbeiter) ?(NO|id))"},
    {u"number", uR"(NO|id|code|internal id|contact id|account (code|ref|reference))"},
    {u"name",
     uR"(name( ?1)?|(full|company|legal|business|display|contact|employee|staff) ?name|name (adressattyp )?unternehmen|employee|mitarbeiter)"},
    {u"given", uR"((first|given|fore) ?name|vorname|prenom|voornaam|vorname adressattyp nat.*)"},
    {u"family", uR"((last|family|sur) ?name|nachname|apellidos?|achternaam|name adressattyp (nat|keine).*)"},
    {u"vague", uR"((account|acct|konto|compte|cuenta|rekening)( ?NO)?|NO de (compte|cuenta))"},
});

struct HeaderRole {
    QString role;
    /// The lowest is the best.
    qsizetype rank = 0;
};

HeaderRole roleOfHeader(const QString &header)
{
    static const auto patterns = [] {
        QList<QRegularExpression> compiled;
        for (const HeaderRule &rule : headerRules)
            compiled << QRegularExpression(QRegularExpression::anchoredPattern(
                rule.pattern.toString().replace("NO"_L1, "(no|nr|num|number|nummer|numero|n)"_L1)));
        return compiled;
    }();
    const ColumnName asOfPayments = columnNamed(header);
    if (asOfPayments.content == Field::VendorNumber)
        return {u"number"_s, -1};
    // "Vendor" goes before "Contact name", and a word that only has "vendor" in it does not.
    if (asOfPayments.content == Field::Vendor && asOfPayments.rank >= 3)
        return {u"name"_s, -asOfPayments.rank};
    const QString words = wordsOf(QString(header).replace(u'#', " no "_L1));
    for (qsizetype rank = 0; rank < patterns.size(); ++rank) {
        if (words.contains(patterns[rank]))
            return {headerRules.at(size_t(rank)).role.toString(),
                    rank + (words.startsWith("contact"_L1) ? patterns.size() : 0)};
    }
    const bool isName = asOfPayments.content == Field::Vendor && asOfPayments.rank == 1;
    return {isName                                   ? u"name"_s
            : asOfPayments.content == Field::Account ? u"account"_s
                                                     : QString(),
            patterns.size()};
}

} // namespace

QStringList masterFieldNames()
{
    QStringList names;
    for (const MasterField &field : masterFields)
        names << field.name;
    names.insert(2, u"account"_s);
    names.insert(3, u"bank"_s);
    return names;
}

MasterColumns MasterColumns::inHeader(const QStringList &header)
{
    QMap<QString, QMultiMap<qsizetype, int>> found;
    for (int column = int(header.size()) - 1; column >= 0; --column) {
        const HeaderRole named = roleOfHeader(header[column]);
        found[named.role].insert(named.rank, column);
    }
    const auto best = [&](const QString &role) { return found.value(role).values().mid(0, 1); };
    MasterColumns columns;
    for (const QString &field : masterFieldNames())
        columns.byField[field] = best(field);

    // SAP calls the number "Vendor", and puts the name beside it.
    const QList<int> names = found.value(u"name"_s).values();
    if (names.size() > 1 && !columns.has(u"number"_s) && columnNamed(header[names[0]]).rank == 3 &&
        wordsOf(header[names[1]]).startsWith("name"_L1))
        columns.byField.insert({{u"number"_s, {names[0]}}, {u"name"_s, {names[1]}}});
    columns.personsName = best(u"given"_s) + found.value(u"family"_s).values();
    if (found.contains(u"given"_s) && (found.contains(u"family"_s) != columns.has(u"name"_s)))
        columns.byField[u"name"_s] =
            best(u"given"_s) + best(found.contains(u"family"_s) ? u"family"_s : u"name"_s);

    // Beside an IBAN, "Account" is the vendor's account in the books if it comes before the name, or if no
    // bank's code needs it.
    const bool leads = best(u"vague"_s).value(0, 0) < columns.byField.value(u"name"_s).value(0, 0);
    const bool hasIban = found.contains(u"iban"_s);
    if (hasIban && (leads || !columns.has(u"bank"_s) || columns.has(u"account"_s)) &&
        !columns.has(u"number"_s))
        columns.byField[u"number"_s] = best(u"vague"_s);
    else if (!columns.has(u"account"_s) && (!hasIban || columns.has(u"bank"_s)))
        columns.byField[u"account"_s] = best(u"vague"_s);
    const int account = columns.byField.value(u"account"_s).value(0, -1);
    columns.isAccountInDoubt = account >= 0 && !hasIban && !columns.has(u"bank"_s) &&
                               best(u"vague"_s).contains(account) &&
                               header[account].compare("account"_L1, Qt::CaseInsensitive) != 0;
    if (hasIban)
        columns.domesticAccount =
            std::exchange(columns.byField[u"account"_s], found[u"iban"_s].values()).value(0, -1);
    return columns;
}

Result<void> MasterColumns::choose(const QMap<QString, QString> &chosen, const QStringList &header)
{
    for (const auto &[field, answer] : chosen.asKeyValueRange()) {
        if (!masterFieldNames().contains(field))
            return fail(ErrorCode::Usage, Tr::tr("A master has no field “%1”. Its fields are: %2.")
                                              .arg(field, masterFieldNames().join(", "_L1)));
        const auto named = std::ranges::find_if(header, [&text = answer](const QString &cell) {
            return cell.compare(text, Qt::CaseInsensitive) == 0;
        });
        const int column = answer.toInt() > 0 ? answer.toInt() - 1 : int(named - header.begin());
        if (!answer.isEmpty() && column >= header.size())
            return fail(ErrorCode::Usage,
                        Tr::tr("The table has no column “%1” for the %2. It has %3 columns.")
                            .arg(answer, wordForField(field), QString::number(header.size())));
        for (QList<int> &others : byField)
            others.removeAll(answer.isEmpty() ? -1 : column);
        byField[field] = answer.isEmpty() ? QList<int>() : QList{column};
        if (field == "account"_L1) {
            domesticAccount = -1;
            isAccountInDoubt = false;
        }
    }
    return {};
}

} // namespace countersign::intake

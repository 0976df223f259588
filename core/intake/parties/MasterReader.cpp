#include "core/intake/parties/MasterReader.h"

#include "core/base/Text.h"
#include "core/base/Unicode.h"
#include "core/intake/common/EncodingQuestion.h"
#include "core/intake/parties/PlainTable.h"
#include "core/intake/table/ColumnNames.h"
#include "core/intake/values/Characters.h"
#include "core/payments/Countries.h"
#include "core/payments/Keys.h"
#include "core/payments/Wording.h"

#include <span>

namespace countersign::intake {
namespace {

constexpr qsizetype mostMasterRows = 1'000'000;
constexpr qsizetype mostAccountsOfVendor = 1000;
constexpr qsizetype longestMasterCell = 1000;
constexpr qsizetype mostMasterWarnings = 20;

struct MasterHeader {
    const PlainTable *table = nullptr;
    qsizetype row = 0;
    qsizetype score = -1;
};

MasterHeader headerOfMaster(const PlainTable &table, const MasterOptions &options)
{
    MasterHeader best;
    for (qsizetype row = 0; row < std::min(table.rows.size(), mostTitleRows); ++row) {
        const QStringList &cells = table.rows[row].cells;
        MasterColumns columns = MasterColumns::inHeader(cells);
        // Where no word is known, the first row of several cells is the likeliest.
        qsizetype score = columns.choose(options.columns, cells) && cells.size() > 1 ? 1 : 0;
        for (const QList<int> &ofField : std::as_const(columns.byField))
            score += ofField.isEmpty() ? 0 : 2;
        if (score > best.score)
            best = {&table, row, score};
    }
    return best;
}

bool saysNoBlock(const QString &cell)
{
    static const QStringList words = u",no,n,false,f,0,none,nein,falsch,non,faux,nee,falso"_s.split(u',');
    // A star is one of SAP's blocks.
    return cell.trimmed() != u"*" && words.contains(keys::plain(cell));
}

/// Gathers rows into one entry for each vendor.
class EntryCollector
{
public:
    explicit EntryCollector(MasterReading &reading) : m_reading(reading)
    {
        for (const MasterField &field : masterFields)
            m_columns << reading.columns.byField.value(field.name);
    }

    Result<void> take(const PlainRow &row)
    {
        if (row.cells == m_reading.header)
            return {};
        MasterEntry entry = entryIn(row);
        const quint64 number = keyOfVendorNumber(entry.number);
        const bool isRemark = number == 0 && entry.accounts.isEmpty() && m_reading.columns.has(u"number"_s) &&
                              row.cells.size() - row.cells.count(QString()) == 1;
        if (isRemark || totalLabelOf(entry) == TotalLabel::Plain)
            return warn(Tr::tr("Line %1 is no vendor, and is left out: %2")
                            .arg(row.line)
                            .arg(excerpt(row.cells.join(u' ').trimmed())));
        if (std::ranges::any_of(masterFields, [&](const MasterField &field) {
                return (entry.*field.text).size() > longestMasterCell;
            }))
            return fail(ErrorCode::LimitExceeded, Tr::tr("Line %1 has a value of more than %2 characters.")
                                                      .arg(row.line)
                                                      .arg(longestMasterCell));
        const quint64 key = number != 0 ? number : keys::hash(keys::vendorFamily(entry.name));
        if (const auto known = m_places.constFind(key); known != m_places.cend())
            return addTo(m_reading.entries[*known], entry, row.line);
        if (keys::plain(entry.name).isEmpty())
            return fail(ErrorCode::Unreadable,
                        Tr::tr("Line %1 has no name, and no number that a line above it has.").arg(row.line));
        m_places.insert(key, m_reading.entries.size());
        MasterEntry bare = entry;
        bare.accounts.clear();
        return addTo(m_reading.entries.emplace_back(bare), entry, row.line);
    }

private:
    static TotalLabel totalLabelOf(const MasterEntry &entry)
    {
        return entry.accounts.isEmpty() ? std::max(totalLabelIn(entry.number), totalLabelIn(entry.name))
                                        : TotalLabel::None;
    }

    Result<void> warn(const QString &warning)
    {
        if (m_reading.warnings.size() < mostMasterWarnings)
            m_reading.warnings << warning;
        return {};
    }

    MasterEntry entryIn(const PlainRow &row)
    {
        MasterEntry entry;
        for (size_t field = 0; field < masterFields.size(); ++field) {
            QString &text = entry.*masterFields[field].text;
            for (const int column : m_columns.at(qsizetype(field)))
                text = (text + u' ' + row.cells.value(column)).simplified();
        }
        for (const int column : entry.name.isEmpty() ? m_reading.columns.personsName : QList<int>())
            entry.name = (entry.name + u' ' + row.cells.value(column)).simplified();
        if (saysNoBlock(entry.paymentBlock))
            entry.paymentBlock.clear();
        if (const QString code = countryCodeOf(entry.country); !code.isEmpty() || entry.country.isEmpty())
            entry.country = code;
        else
            std::ignore = warn(Tr::tr("Line %1: “%2” is no country that Countersign knows.")
                                   .arg(row.line)
                                   .arg(excerpt(entry.country)));
        const MasterColumns &columns = m_reading.columns;
        for (const int column : columns.byField.value(u"account"_s))
            addAccount(entry, row, column);
        if (entry.accounts.isEmpty())
            addAccount(entry, row, columns.domesticAccount);
        return entry;
    }

    void addAccount(MasterEntry &entry, const PlainRow &row, int column)
    {
        const QString number = row.cells.value(column).simplified();
        const QString bank = row.cells.value(m_reading.columns.byField.value(u"bank"_s).value(0, -1));
        if (!BankAccount(number).key().isEmpty())
            entry.accounts << BankAccount::at(
                isDigit(number.front()) && !number.contains(u'/') ? bank : QString(), number);
        else if (number.contains(u'+'))
            std::ignore =
                warn(Tr::tr("Line %1: a spreadsheet has rounded the account to %2, so it is left out.")
                         .arg(row.line)
                         .arg(number));
    }

    static Result<void> addTo(MasterEntry &entry, const MasterEntry &row, int line)
    {
        if (!row.name.isEmpty() && row.name != entry.name &&
            keys::vendorFamily(row.name) != keys::vendorFamily(entry.name))
            return fail(ErrorCode::Unreadable,
                        Tr::tr("Line %1 gives the number %2 to %3, and a line above it to %4.")
                            .arg(QString::number(line), row.number, row.name, entry.name));
        for (const MasterField &field : masterFields) {
            if ((entry.*field.text).isEmpty())
                entry.*field.text = row.*field.text;
        }
        for (const BankAccount &account : row.accounts) {
            if (entry.accounts.isEmpty() ||
                std::ranges::count(entry.accounts, account.key(), &BankAccount::key) == 0)
                entry.accounts << account;
        }
        if (entry.accounts.size() > mostAccountsOfVendor)
            return fail(ErrorCode::LimitExceeded,
                        Tr::tr("A vendor may have at most %1 accounts.").arg(mostAccountsOfVendor));
        return {};
    }

    MasterReading &m_reading;
    QList<QList<int>> m_columns;
    QHash<quint64, qsizetype> m_places;
};

Result<MasterHeader> chooseMasterTable(const PlainFile &file, const MasterOptions &options,
                                       MasterReading &reading)
{
    QList<MasterHeader> headers;
    for (const PlainTable &table : file.tables) {
        reading.sheets << table.name;
        if (options.sheet.isEmpty() || table.name.compare(options.sheet, Qt::CaseInsensitive) == 0)
            headers << headerOfMaster(table, options);
    }
    if (headers.isEmpty())
        return fail(ErrorCode::Unreadable, file.tables.isEmpty()
                                               ? Tr::tr("The file is empty.")
                                               : Tr::tr("The file has no sheet “%1”.").arg(options.sheet));
    std::ranges::stable_sort(headers, std::greater(), &MasterHeader::score);
    if (headers.size() > 1 && headers[0].score == headers[1].score)
        reading.obstacle = {ErrorCode::Ambiguous,
                            Tr::tr("Both “%1” and “%2” could be the sheet to read. Choose one (--sheet).")
                                .arg(headers[0].table->name, headers[1].table->name)};
    return headers.first();
}

Result<void> collectEntries(const MasterHeader &header, const PlainFile &file, MasterReading &reading)
{
    if (!reading.columns.has(u"name"_s))
        return fail(ErrorCode::Ambiguous,
                    Tr::tr("It is not clear which column holds the name. Choose it (--column name=COLUMN)."));
    EntryCollector collector(reading);
    for (const PlainRow &row : std::span(header.table->rows).subspan(size_t(header.row) + 1))
        CS_TRY(collector.take(row));
    QStringList names;
    std::ranges::transform(reading.entries, std::back_inserter(names), &MasterEntry::name);
    if (names.isEmpty())
        return fail(ErrorCode::Unreadable, Tr::tr("The file has no row below its header."));
    if (std::ranges::count_if(names, hasLetter) * 2 <= names.size())
        return fail(ErrorCode::Ambiguous,
                    Tr::tr("It is not clear which column holds the name. Choose it (--column name=COLUMN)."));
    if (const std::optional<Question> question = encodingQuestion(names, file.likelyEncodings)) {
        QStringList ways;
        for (const Choice &choice : question->choices)
            ways << u"--encoding %1 (%2)"_s.arg(choice.argument, choice.label);
        return fail(ErrorCode::Ambiguous,
                    Tr::tr("%1 Use %2.").arg(question->message, ways.join(Tr::tr(" or "))));
    }
    return {};
}

/// A column of IBANs must not be lost, and one of other numbers not be taken for accounts on a guess.
Result<void> requireSureAccounts(const MasterHeader &header, const MasterReading &reading,
                                 const MasterOptions &options)
{
    constexpr qsizetype rowsSampled = 200;
    const QList<int> columns = reading.columns.byField.value(u"account"_s);
    for (const PlainRow &row : options.columns.contains(u"account"_s)
                                   ? QList<PlainRow>()
                                   : header.table->rows.mid(header.row + 1, rowsSampled)) {
        for (int column = 0; column < row.cells.size(); ++column) {
            const BankAccount cell(row.cells[column]);
            if (!columns.contains(column) && column != reading.columns.domesticAccount && cell.isIban() &&
                cell.fault().isEmpty())
                return fail(
                    ErrorCode::Ambiguous,
                    Tr::tr("Column %1 holds IBANs. Say whether they are the accounts (--column account=%1).")
                        .arg(column + 1));
            if (columns.contains(column) && reading.columns.isAccountInDoubt && !cell.key().isEmpty() &&
                !cell.isIban() && !cell.text().contains(u'/'))
                return fail(ErrorCode::Ambiguous,
                            Tr::tr("Does “%1” hold bank accounts? Say so (--column account=%2), or leave it "
                                   "out (--column account=).")
                                .arg(reading.header.value(column), QString::number(column + 1)));
        }
    }
    return {};
}

} // namespace

Result<MasterReading> previewMaster(const Source &source, const MasterOptions &options)
{
    CS_LET(file, readPlainFile(source, options.encoding, mostMasterRows));
    MasterReading reading;
    CS_LET(header, chooseMasterTable(file, options, reading));
    if (holdsPayments(*header.table))
        return fail(ErrorCode::Unreadable,
                    Tr::tr("This file has dates and amounts, as payments do. Import it as history."));
    reading.sheet = header.table->name;
    reading.header = header.table->rows[header.row].cells;
    reading.columns = MasterColumns::inHeader(reading.header);
    CS_TRY(reading.columns.choose(options.columns, reading.header));
    const Result<void> outcome = collectEntries(header, file, reading).and_then([&] {
        return requireSureAccounts(header, reading, options);
    });
    if (!outcome && !reading.obstacle)
        reading.obstacle = outcome.error();
    if (!reading.columns.has(u"account"_s))
        reading.warnings << Tr::tr("No column is read as the account.");
    return reading;
}

Result<MasterReading> readMaster(const Source &source, const MasterOptions &options)
{
    CS_LET(reading, previewMaster(source, options));
    if (reading.obstacle)
        return fail(*reading.obstacle);
    return std::move(reading);
}

} // namespace countersign::intake

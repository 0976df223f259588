#include "core/intake/Formats.h"
#include "core/base/Text.h"
#include "core/intake/iso20022/Iso20022.h"
#include "core/intake/json/JsonTables.h"
#include "core/intake/nacha/Nacha.h"
#include "core/intake/nacha/NachaFile.h"
#include "core/intake/records/Aba.h"
#include "core/intake/records/Bacs.h"
#include "core/intake/statements/Bai2.h"
#include "core/intake/statements/Mt940.h"
#include "core/intake/statements/Ofx.h"
#include "core/intake/table/CsvTable.h"
#include "core/intake/table/CsvWriter.h"
#include "core/intake/table/SapList.h"
#include "core/intake/table/TableReader.h"
#include "core/intake/text/TextReader.h"
#include "core/intake/values/Characters.h"
#include "core/intake/workbook/Workbooks.h"

namespace countersign::intake {
namespace {

struct Delimited {
    std::shared_ptr<const Table> table;
    Outline outline;
};

/// The text split by the delimiter that gives the best header, or else the most regular rows.
std::optional<Delimited> bestDelimited(const DecodedText &text, const Answers &answers)
{
    const auto merit = [](const Outline &outline) { return std::pair(outline.score(), outline.isTabular()); };
    std::optional<Delimited> best;
    for (const char delimiter : CsvTable::delimitersToTry(text)) {
        auto table = std::make_shared<CsvTable>(text, delimiter);
        Outline outline(*table, answers.columns);
        if (!best || merit(outline) > merit(best->outline))
            best = {table, std::move(outline)};
        if (best->outline.namesVendorAndAmount())
            break;
    }
    return best;
}

Result<void> readTableOrText(Attempt &attempt, const Contents &file)
{
    const DecodedText &text = file.text;
    const ReadOptions &options = attempt.options();
    const std::optional<Delimited> best = bestDelimited(text, options.answers);
    const bool isTable =
        best && (best->outline.namesVendorAndAmount() || !options.answers.columns.isEmpty() ||
                 ((best->outline.score() > 0 || best->outline.isTabular()) &&
                  !isMostlySentences(text.body(), options)));
    if (!isTable) {
        attempt.preview().signature = u"text"_s;
        return readText(attempt, text.body());
    }

    return readTable(attempt, best->table, best->outline);
}

template <auto Load>
Result<void> readWorkbook(Attempt &attempt, const Contents &file)
{
    CS_LET(tables, Load(file.source.bytes, attempt.stopToken()));
    return readOneOf(attempt, tables);
}

template <auto Load>
Result<void> readLists(Attempt &attempt, const Contents &file)
{
    CS_LET(tables, Load(file.text, attempt.stopToken()));
    return readOneOf(attempt, tables);
}

template <auto Load>
Result<void> readXmlSheets(Attempt &attempt, const Contents &file)
{
    CS_LET(tables, Load(xmlBytes(file.source, file.text, attempt.options().answers), attempt.stopToken()));
    return readOneOf(attempt, tables);
}

template <auto Read>
Result<void> readRecords(Attempt &attempt, const Contents &file)
{
    return Read(attempt, file.text);
}

template <auto Read>
Result<void> readStatement(Attempt &attempt, const Contents &file)
{
    return Read(attempt, file.text.body());
}

/// Whether it is markup with one of these near its start, in any letter case.
bool isMarkupWith(std::string_view text, std::initializer_list<QStringView> marks)
{
    constexpr size_t tellingBytes = 8000;
    const QString start = text.starts_with('<') ? toQString(text.substr(0, tellingBytes)) : QString();
    return std::ranges::any_of(marks,
                               [&](QStringView mark) { return start.contains(mark, Qt::CaseInsensitive); });
}

Result<void> readHtml(Attempt &attempt, const Contents &file)
{
    const bool followsPage = attempt.options().answers.encoding.isEmpty() &&
                             !file.text.encoding.startsWith(u"UTF") &&
                             isMarkupWith(trimmed(file.text.body()), {u"charset"});
    const std::string_view text = file.text.body();
    CS_LET(tables,
           loadHtml(followsPage ? file.source.bytes : QByteArray::fromRawData(text.data(), std::ssize(text)),
                    !followsPage, attempt.stopToken()));
    return readOneOf(attempt, tables);
}

using Form = Format::Form;
constexpr int ofOrders = Format::CutsNames | Format::HasDatesApartFromRows | Format::HasExecutionDate;

constexpr auto allFormats = std::to_array<Format>({
    {u"ods", u"ods", Form::Binary, looksLikeOds, readWorkbook<loadOds>, writeOds},
    {u"xlsx", u"xlsx", Form::Binary, looksLikeXlsx, readWorkbook<loadXlsx>, writeXlsx},
    {u"xls", u"xlsx", Form::Binary, looksLikeXls, readWorkbook<loadXls>, writeXlsx},
    {u"ofx", u"ofx", Form::Text, looksLikeOfx, readStatement<readOfx>, nullptr, Format::CutsNames},
    {u"fods", u"ods", Form::Xml,
     [](std::string_view start) { return isMarkupWith(start, {u"opendocument:xmlns:office"}); },
     readXmlSheets<loadOds>, writeOds},
    {u"html", u"xlsx", Form::Xml, [](std::string_view start) { return isMarkupWith(start, {u"<html"}); },
     readHtml, writeXlsx},
    {u"excel-xml", u"xlsx", Form::Xml,
     [](std::string_view start) { return isMarkupWith(start, {u"com:office:spreadsheet"}); },
     readXmlSheets<loadExcelXml>, writeXlsx},
    {u"html", u"xlsx", Form::Xml, [](std::string_view start) { return isMarkupWith(start, {u"<table"}); },
     readHtml, writeXlsx},
    {u"pain.001", u"xml", Form::Xml, [](std::string_view start) { return start.starts_with('<'); },
     [](Attempt &attempt, const Contents &file) {
         return readIso20022(attempt, xmlBytes(file.source, file.text, attempt.options().answers));
     },
     writePain001, ofOrders},
    {u"pain.002", u"xml", Form::Xml, nullptr, nullptr, nullptr, Format::IsBanksAnswer},
    {u"camt.052", u"xml", Form::Xml, nullptr, nullptr, nullptr, Format::CutsNames},
    {u"camt.053", u"xml", Form::Xml, nullptr, nullptr, nullptr, Format::CutsNames},
    {u"camt.054", u"xml", Form::Xml, nullptr, nullptr, nullptr, Format::CutsNames},
    {u"nacha", u"ach", Form::Text, NachaFile::startsLike, readRecords<readNacha>, writeNacha,
     ofOrders | Format::Collects},
    {u"nacha-return", u"ach", Form::Text, nullptr, nullptr, nullptr, Format::IsBanksAnswer},
    {u"bacs", u"txt", Form::Text, looksLikeBacs, readRecords<readBacs>, writeBacs,
     ofOrders | Format::Collects},
    {u"aba", u"aba", Form::Text, looksLikeAba, readRecords<readAba>, writeAba, ofOrders | Format::Collects},
    {u"mt940", u"sta", Form::Text, looksLikeMt940, readStatement<readMt940>, nullptr, Format::CutsNames},
    {u"mt942", u"sta", Form::Text, nullptr, nullptr, nullptr, Format::CutsNames},
    {u"bai2", u"txt", Form::Text, looksLikeBai2, readStatement<readBai2>, nullptr},
    {u"sap-list", u"xlsx", Form::Text, looksLikeSapList, readLists<loadSapList>, writeXlsx},
    {u"jsonl", u"jsonl", Form::Text, looksLikeJsonLines, readLists<loadJsonLines>, writeJson},
    {u"json", u"json", Form::Text, looksLikeJson, readLists<loadJson>, writeJson,
     Format::HasDatesApartFromRows},
    {u"csv", u"csv", Form::Text, [](std::string_view /*start*/) { return true; }, readTableOrText, writeCsv},
    {u"text", u"txt", Form::Text, nullptr, nullptr, writeText},
});

} // namespace

std::span<const Format> formats()
{
    return allFormats;
}

bool hasTrait(QStringView format, Format::Trait trait)
{
    const Format *found = formatNamed(format);
    return found != nullptr && (found->traits & trait) != 0;
}

bool comesFromBank(QStringView format)
{
    const Format *found = formatNamed(format);
    return found != nullptr && found->write == nullptr;
}

const Format *formatNamed(QStringView name)
{
    const auto found = std::ranges::find(allFormats, name, &Format::name);
    return found == allFormats.end() ? nullptr : &*found;
}

} // namespace countersign::intake

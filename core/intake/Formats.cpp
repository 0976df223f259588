#include "core/intake/Formats.h"
#include "core/base/Text.h"
#include "core/intake/iso20022/Iso20022.h"
#include "core/intake/json/JsonTables.h"
#include "core/intake/nacha/Nacha.h"
#include "core/intake/nacha/NachaFile.h"
#include "core/intake/table/CsvTable.h"
#include "core/intake/table/CsvWriter.h"
#include "core/intake/table/TableReader.h"
#include "core/intake/text/TextReader.h"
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

using Form = Format::Form;

constexpr auto allFormats = std::to_array<Format>({
    {u"xlsx", u"xlsx", Form::Binary, [](std::string_view start) { return start.starts_with("PK\x03\x04"); },
     readWorkbook<loadXlsx>, writeXlsx},
    {u"xls", u"xlsx", Form::Binary,
     [](std::string_view start) { return start.starts_with("\xD0\xCF\x11\xE0"); }, readWorkbook<loadXls>,
     writeXlsx},
    {u"pain.001", u"xml", Form::Xml, [](std::string_view start) { return start.starts_with('<'); },
     [](Attempt &attempt, const Contents &file) {
         return readIso20022(attempt, xmlBytes(file.source, file.text, attempt.options().answers));
     },
     writePain001},
    {u"camt.053", u"xml", Form::Xml, nullptr, nullptr, nullptr},
    {u"nacha", u"ach", Form::Text, NachaFile::startsLike,
     [](Attempt &attempt, const Contents &file) { return readNacha(attempt, file.text.body()); }, writeNacha},
    {u"jsonl", u"jsonl", Form::Text, looksLikeJsonLines, readLists<loadJsonLines>, writeJson},
    {u"json", u"json", Form::Text, looksLikeJson, readLists<loadJson>, writeJson},
    {u"csv", u"csv", Form::Text, [](std::string_view /*start*/) { return true; }, readTableOrText, writeCsv},
    {u"text", u"txt", Form::Text, nullptr, nullptr, writeText},
});

} // namespace

std::span<const Format> formats()
{
    return allFormats;
}

const Format *formatNamed(QStringView name)
{
    const auto found = std::ranges::find(allFormats, name, &Format::name);
    return found == allFormats.end() ? nullptr : &*found;
}

} // namespace countersign::intake

#include "core/base/Text.h"
#include "core/intake/common/Selection.h"
#include "core/intake/nacha/Nacha.h"
#include "core/intake/nacha/NachaFile.h"

namespace countersign::intake {
namespace {

constexpr NachaField fileIdModifier{34, 34};
constexpr NachaField blockCount{8, 13};
constexpr qsizetype recordsInBlock = 10;

void setNumber(NachaRecord &record, NachaField field, qint64 value)
{
    record.text.replace(field.first - 1, field.size(),
                        QString::number(value).rightJustified(field.size(), u'0'));
}

void setFigures(NachaRecord &control, const QList<NachaFigure> &figures)
{
    for (const NachaFigure &figure : figures)
        setNumber(control, figure.field, figure.value);
}

/// A bank takes two files with one date and one modifier for the same file. Any 35 releases in a row differ
/// from each other and from the source.
void renewModifier(NachaRecord &header, qint64 release)
{
    QString modifiers = u"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"_s;
    modifiers.remove(header.text[fileIdModifier.first - 1]);
    header.text[fileIdModifier.first - 1] = modifiers[qAbs(release - 1) % modifiers.size()];
}

QStringList recordsOf(NachaFile &file)
{
    QStringList records{file.header.text};
    for (NachaBatch &batch : file.batches) {
        records << batch.header.text;
        for (const NachaEntry &entry : std::as_const(batch.entries)) {
            records << entry.detail.text;
            for (const NachaRecord &addenda : entry.addenda)
                records << addenda.text;
        }
        setFigures(batch.control, NachaFile::figuresOf(batch));
        records << batch.control.text;
    }
    setFigures(file.control, file.figures());
    setNumber(file.control, blockCount, records.size() / recordsInBlock + 1);
    records << file.control.text;
    while (records.size() % recordsInBlock != 0)
        records << QString(NachaRecord::size, u'9');
    return records;
}

} // namespace

Result<QByteArray> writeNacha(const Selection &selection)
{
    const DecodedText &text = selection.examination.text;
    CS_LET(file, NachaFile::parse(text.body()));
    const bool isEndToEnd = file.header.line == file.control.line;
    size_t index = 0;
    for (NachaBatch &batch : file.batches) {
        for (NachaEntry &entry : std::exchange(batch.entries, {})) {
            if (selection.isApproved[index++])
                batch.entries.append(std::move(entry));
        }
    }
    file.batches.removeIf([](const NachaBatch &batch) { return batch.entries.isEmpty(); });
    renewModifier(file.header, selection.stamp.number);

    const QString lineEnd = isEndToEnd ? QString() : text.utf8.contains("\r\n") ? u"\r\n"_s : u"\n"_s;
    return encode((recordsOf(file).join(lineEnd) + lineEnd).toUtf8(), text.encoding);
}

} // namespace countersign::intake

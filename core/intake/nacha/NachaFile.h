#pragma once

#include "core/base/Result.h"

#include <string_view>

namespace countersign::intake {

/// A field of a NACHA record, by the positions that the rules give, counted from 1.
struct NachaField {
    int first = 0;
    int last = 0;

    int size() const { return last - first + 1; }
};

struct NachaRecord {
    static constexpr int size = 94;

    int line = 0;
    QString text;

    QChar type() const { return text.front(); }
    /// Trimmed.
    QString field(NachaField field) const;
    /// Empty unless the field is all digits.
    std::optional<qint64> number(NachaField field) const;
};

struct NachaEntry {
    NachaRecord detail;
    QList<NachaRecord> addenda;

    std::optional<qint64> cents() const { return detail.number({30, 39}); }
    /// Whether it collects money, where a credit pays it out.
    bool isDebit() const { return detail.text[2] >= u'5'; }
};

struct NachaBatch {
    NachaRecord header;
    QList<NachaEntry> entries;
    NachaRecord control;
};

/// A figure of a control record, as the rows give it.
struct NachaFigure {
    QString name;
    NachaField field;
    qint64 value = 0;
};

struct NachaFile {
    NachaRecord header;
    QList<NachaBatch> batches;
    NachaRecord control;

    static bool startsLike(std::string_view text);
    /// Takes records on lines of their own, or end to end. Checks their order, but not their figures.
    static Result<NachaFile> parse(std::string_view text);

    static QList<NachaFigure> figuresOf(const NachaBatch &batch);
    /// Without the count of blocks, which depends on padding that many files leave out.
    QList<NachaFigure> figures() const;
};

} // namespace countersign::intake

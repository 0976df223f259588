#pragma once

#include <QString>

#include <string>
#include <vector>

namespace countersign::ledger {

/// Decodes the texts of a query's columns. Most say the same as in the row before, and then share its string.
class ColumnTexts
{
public:
    explicit ColumnTexts(qsizetype columns) : m_last(size_t(columns)) {}

    QString decode(int column, QByteArrayView utf8)
    {
        const std::string_view bytes(utf8.data(), size_t(utf8.size()));
        if (bytes.empty())
            return {};
        Decoded &last = m_last[size_t(column)];
        if (last.bytes != bytes) {
            last.bytes = bytes;
            last.text = QString::fromUtf8(utf8);
        }
        return last.text;
    }

private:
    struct Decoded {
        std::string bytes;
        QString text;
    };

    std::vector<Decoded> m_last;
};

} // namespace countersign::ledger

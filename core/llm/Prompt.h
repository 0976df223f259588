#pragma once

#include <QHash>
#include <QString>

namespace countersign::llm {

/// A file of resources/prompts. Its first line is "version: N", and the rest is the text.
class Prompt
{
public:
    /// `name` is the file's name without ".md".
    explicit Prompt(const QString &name);

    /// "finance/1", for the record.
    const QString &version() const { return m_version; }

    /// The text, with each {{slot}} filled. Slots inside the values are left as they are.
    QString text(const QHash<QString, QString> &values = {}) const;

private:
    QString m_version;
    QString m_text;
};

} // namespace countersign::llm

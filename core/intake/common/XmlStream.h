#pragma once

#include "core/base/Result.h"

#include <QIODevice>
#include <QXmlStreamReader>

#include <functional>
#include <stop_token>

namespace countersign::intake {

/// A small element with all that is in it. Names are without their namespace.
struct XmlElement {
    QString name;
    QString text;
    QList<std::pair<QString, QString>> attributes;
    int line = 0;
    std::vector<XmlElement> children;

    /// Empty if it has none of this name.
    QString attribute(QStringView key) const;
    /// The elements at a path such as "RmtInf/Ustrd".
    std::vector<const XmlElement *> all(QStringView path) const;
    /// The first of them, or an empty element.
    const XmlElement &at(QStringView path) const;
    /// The text at the first of these paths that has any.
    QString firstText(std::initializer_list<QStringView> paths) const;
    /// Every name, currency and text in it, in the order of the file.
    QStringList allTexts() const;
};

/// QXmlStreamReader within our limits. It refuses DTDs, whose entities can grow without bound.
class XmlStream : private QIODevice
{
public:
    /// Fills a buffer and returns the count: zero at the end, and less on failure.
    using Feed = std::function<qint64(char *, qint64)>;

    XmlStream(Feed feed, std::stop_token stop);
    XmlStream(const QByteArray &bytes, std::stop_token stop);

    /// Moves to the next token. False at the end, and after a failure.
    bool next();
    /// Moves to the next start tag directly below an element at this depth. False at its end tag.
    bool nextChild(int parentDepth);
    /// The same for a start tag however deep within it, or anywhere in the document.
    bool nextDescendant(int ancestorDepth = 0);
    /// The root is at depth 1, from its start tag up to its end tag.
    int depth() const { return m_depth; }
    bool isAt(QStringView name) const { return m_reader.name() == name; }
    const QXmlStreamReader &reader() const { return m_reader; }
    /// Of the start tag, in any namespace. Empty if it has none.
    QString attribute(QStringView name) const;

    /// These two read from a start tag to its end tag.
    QString takeText();
    XmlElement takeElement();

    /// Counts the start tags of this name from here on, however deep, and whether or not they are skipped.
    void startCounting(const QString &name) { m_countedName = name; }
    qint64 counted() const { return m_counted; }

    /// For a small file that may embed others: takeElement() leaves a text that is past the limit empty.
    void passOverLongTexts() { m_passesOverLongTexts = true; }

    /// Why the stream stopped, if it stopped early.
    Result<void> outcome() const;

private:
    bool isSequential() const override { return true; }
    qint64 readData(char *data, qint64 size) override;
    qint64 writeData(const char * /*data*/, qint64 /*size*/) override { return -1; }
    XmlElement takeElement(qint64 &count);

    Feed m_feed;
    std::stop_token m_stop;
    QXmlStreamReader m_reader;
    std::optional<Error> m_failure;
    qint64 m_bytesInToken = 0;
    int m_depth = 0;
    bool m_passesOverLongTexts = false;
    QString m_countedName;
    qint64 m_counted = 0;
};

} // namespace countersign::intake

#include "core/intake/common/XmlStream.h"

#include "core/base/Text.h"
#include "core/intake/common/Limits.h"
#include "core/intake/values/Characters.h"

#include <algorithm>

namespace countersign::intake {

std::vector<const XmlElement *> XmlElement::all(QStringView path) const
{
    const qsizetype slash = path.indexOf(u'/');
    std::vector<const XmlElement *> found;
    for (const XmlElement &child : children) {
        if (child.name != (slash < 0 ? path : path.first(slash)))
            continue;
        if (slash < 0)
            found.push_back(&child);
        else
            std::ranges::copy(child.all(path.sliced(slash + 1)), std::back_inserter(found));
    }
    return found;
}

QString XmlElement::attribute(QStringView key) const
{
    const auto found = std::ranges::find(attributes, key, &std::pair<QString, QString>::first);
    return found == attributes.end() ? QString() : found->second;
}

const XmlElement &XmlElement::at(QStringView path) const
{
    static const XmlElement empty;
    const std::vector<const XmlElement *> found = all(path);
    return found.empty() ? empty : *found.front();
}

QStringList XmlElement::allTexts() const
{
    QStringList texts{name, attribute(u"Ccy"), text, QString::number(children.size())};
    for (const XmlElement &child : children)
        texts += child.allTexts();
    return texts;
}

QString XmlElement::firstText(std::initializer_list<QStringView> paths) const
{
    for (const QStringView path : paths) {
        if (const QString &found = at(path).text; !found.isEmpty())
            return found;
    }
    return {};
}

XmlStream::XmlStream(Feed feed, std::stop_token stop) : m_feed(std::move(feed)), m_stop(std::move(stop))
{
    open(ReadOnly | Unbuffered);
    m_reader.setDevice(this);
}

XmlStream::XmlStream(const QByteArray &bytes, std::stop_token stop)
    : XmlStream(
          [bytes, offset = qint64(0)](char *data, qint64 size) mutable {
              size = std::min(size, bytes.size() - offset);
              std::copy_n(bytes.constData() + std::exchange(offset, offset + size), size, data);
              return size;
          },
          std::move(stop))
{
}

qint64 XmlStream::readData(char *data, qint64 size)
{
    if (!m_failure && m_stop.stop_requested())
        m_failure = cancelled().value();
    if (!m_failure && !m_passesOverLongTexts && exceeds(m_bytesInToken, Limit::RowBytes))
        m_failure = pastLimit(Limit::RowBytes, m_reader.lineNumber()).value();
    const qint64 count = m_failure ? 0 : m_feed(data, size);
    if (count < 0)
        m_failure =
            Error{ErrorCode::Unreadable, Tr::tr("The file is damaged: part of it cannot be unzipped.")};
    m_bytesInToken += count;
    return std::max<qint64>(count, 0);
}

bool XmlStream::next()
{
    if (m_failure || m_reader.isEndDocument() || m_reader.hasError())
        return false;
    m_bytesInToken = 0;
    m_reader.readNext();
    m_depth += m_reader.isStartElement() ? 1 : m_reader.isEndElement() ? -1 : 0;
    m_counted += !m_countedName.isEmpty() && m_reader.isStartElement() && isAt(m_countedName) ? 1 : 0;
    if (exceeds(m_depth, Limit::Nesting))
        m_failure = pastLimit(Limit::Nesting, m_reader.lineNumber()).value();
    if (m_reader.isDTD())
        m_failure = Error{
            ErrorCode::Unreadable,
            Tr::tr("The file has a DOCTYPE, which no payment file or invoice has. It may be a web page.")};
    return !m_failure && !m_reader.hasError() && !m_reader.isEndDocument();
}

bool XmlStream::nextChild(int parentDepth)
{
    while (next() && m_depth >= parentDepth) {
        if (m_reader.isStartElement() && m_depth == parentDepth + 1)
            return true;
    }
    return false;
}

bool XmlStream::nextDescendant(int ancestorDepth)
{
    while (next() && m_depth >= ancestorDepth) {
        if (m_reader.isStartElement())
            return true;
    }
    return false;
}

QString XmlStream::attribute(QStringView name) const
{
    for (const QXmlStreamAttribute &found : m_reader.attributes()) {
        if (found.name() == name)
            return found.value().toString();
    }
    return {};
}

QString XmlStream::takeText()
{
    QString text;
    for (const int own = m_depth; next() && m_depth >= own;) {
        if (m_reader.isCharacters())
            text += m_reader.text();
        if (exceeds(text.size(), Limit::CellBytes))
            m_failure = pastLimit(Limit::CellBytes).value();
    }
    return text;
}

XmlElement XmlStream::takeElement()
{
    qint64 count = 0;
    return takeElement(count);
}

XmlElement XmlStream::takeElement(qint64 &count)
{
    XmlElement element{.name = m_reader.name().toString(), .line = int(m_reader.lineNumber())};
    for (const QXmlStreamAttribute &attribute : m_reader.attributes())
        element.attributes.append({attribute.name().toString(), attribute.value().trimmed().toString()});
    if (exceeds(++count, Limit::XmlElements))
        m_failure = pastLimit(Limit::XmlElements, element.line).value();
    for (const int own = m_depth; next() && m_depth >= own;) {
        if (m_reader.isStartElement())
            element.children.push_back(takeElement(count));
        else if (m_reader.isCharacters() && element.children.empty())
            element.text += m_reader.text();
        if (!m_passesOverLongTexts && exceeds(element.text.size(), Limit::CellBytes))
            m_failure = pastLimit(Limit::CellBytes, element.line).value();
    }
    if (exceeds(element.text.size(), Limit::CellBytes))
        element.text.clear();
    // A line break in XML is only a matter of layout.
    element.text = element.children.empty() ? tidy(element.text) : QString();
    if (element.text.contains(u'\n'))
        element.text = element.text.simplified();
    return element;
}

Result<void> XmlStream::outcome() const
{
    if (m_failure)
        return fail(*m_failure);
    if (m_reader.hasError())
        return fail(ErrorCode::Unreadable, Tr::tr("The XML is damaged on line %1: %2")
                                               .arg(m_reader.lineNumber())
                                               .arg(m_reader.errorString()));
    return {};
}

} // namespace countersign::intake

#include "core/base/Text.h"
#include "core/intake/common/Selection.h"
#include "core/intake/iso20022/Iso20022.h"

#include <QXmlStreamWriter>

namespace countersign::intake {
namespace {

/// The control figures of the approved transfers, in the order of the source.
struct Figures {
    std::vector<ControlSum> messages;
    std::vector<ControlSum> groups;
    /// For each element around or beside the messages, whether it goes with only such as are left out.
    std::vector<bool> isEnvelopeEmptied;
};

void addFiguresOfMessage(XmlStream &xml, const Selection &selection, size_t &transfer, Figures &figures)
{
    figures.messages.emplace_back();
    for (const int message = xml.depth(); xml.nextChild(message);) {
        if (!xml.isAt(u"PmtInf"))
            continue;
        figures.groups.emplace_back();
        while (xml.nextChild(message + 1)) {
            if (!xml.isAt(u"CdtTrfTxInf") || !selection.isApproved[transfer++])
                continue;
            const QString amount = amountOfTransfer(xml.takeElement()).text;
            figures.messages.back().add(amount);
            figures.groups.back().add(amount);
        }
    }
}

void addFiguresOfEnvelope(XmlStream &xml, const Selection &selection, size_t &transfer, Figures &figures)
{
    for (const int depth = xml.depth(); xml.nextChild(depth);) {
        if (isAtPain001(xml)) {
            addFiguresOfMessage(xml, selection, transfer, figures);
            continue;
        }
        const size_t own = figures.isEnvelopeEmptied.size();
        const size_t first = figures.messages.size();
        figures.isEnvelopeEmptied.push_back(false);
        addFiguresOfEnvelope(xml, selection, transfer, figures);
        const auto within = std::span(figures.messages).subspan(first);
        figures.isEnvelopeEmptied[own] =
            !within.empty() &&
            std::ranges::all_of(within, [](const ControlSum &one) { return one.count() == 0; });
    }
}

Result<Figures> figuresOf(const QByteArray &bytes, const Selection &selection)
{
    Figures figures;
    size_t transfer = 0;
    XmlStream xml(bytes, {});
    addFiguresOfEnvelope(xml, selection, transfer, figures);
    CS_TRY(xml.outcome());
    return figures;
}

/// Copies the document token by token, with its prefixes, comments and layout.
class Copier
{
public:
    Copier(const QByteArray &bytes, const Selection &selection, const Figures &figures)
        : m_xml(bytes, {}),
          m_writer(&m_output),
          m_selection(selection),
          m_figures(figures)
    {
    }

    Result<QByteArray> copy()
    {
        m_output = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
        m_writer.device()->seek(m_output.size());
        copyContent(Place::Envelope, true);
        CS_TRY(m_xml.outcome());
        return m_output + '\n';
    }

private:
    enum class Place { Envelope, Message, Header, Group, ExecutionDate, Elsewhere };

    /// Up to the end tag of the current element. Without `writes` it only counts what it passes.
    void copyContent(Place place, bool writes)
    {
        // Held back, so that an element that is left out takes its indentation with it.
        QString space;
        for (const int depth = m_xml.depth(); m_xml.next() && m_xml.depth() >= depth;) {
            const QXmlStreamReader &token = m_xml.reader();
            if (token.isStartElement()) {
                copyElement(place, writes, std::exchange(space, {}));
            } else if (token.isWhitespace() && !token.isCDATA()) {
                space += token.text();
            } else if (writes &&
                       (token.isCharacters() || token.isComment() || token.isProcessingInstruction())) {
                m_writer.writeCharacters(std::exchange(space, {}));
                m_writer.writeCurrentToken(token);
            }
        }
        if (writes && !space.isEmpty())
            m_writer.writeCharacters(space);
    }

    void copyElement(Place parent, bool writes, const QString &space)
    {
        Place place = parent == Place::Envelope ? Place::Envelope : Place::Elsewhere;
        if (parent == Place::Envelope && isAtPain001(m_xml)) {
            place = Place::Message;
            writes = m_figures.messages[m_messages++].count() > 0 && writes;
        } else if (parent == Place::Envelope) {
            // An application header belongs to the message after it.
            const bool headsNothing = m_xml.isAt(u"AppHdr") && m_messages < m_figures.messages.size() &&
                                      m_figures.messages[m_messages].count() == 0;
            writes =
                !m_figures.isEnvelopeEmptied[m_envelopes++] && !headsNothing && !isAtSeal(m_xml) && writes;
        } else if (parent == Place::Message && m_xml.isAt(u"GrpHdr")) {
            place = Place::Header;
        } else if (parent == Place::Message && m_xml.isAt(u"PmtInf")) {
            place = Place::Group;
            writes = m_figures.groups[m_groups++].count() > 0 && writes;
        } else if (parent == Place::Group && m_xml.isAt(u"ReqdExctnDt") &&
                   m_selection.stamp.executionDate.isValid()) {
            place = Place::ExecutionDate;
        } else if (parent == Place::Group && m_xml.isAt(u"CdtTrfTxInf")) {
            writes = m_selection.isApproved[m_transfers++] && writes;
        }
        if (!writes)
            return copyContent(place, false);

        if (!space.isEmpty())
            m_writer.writeCharacters(space);
        writeStartTag();
        const std::optional<QString> text = newText(parent);
        if (text)
            m_writer.writeCharacters(*text);
        if (place == Place::ExecutionDate)
            writeNewDate();
        else
            copyContent(place, !text);
        m_writer.writeEndElement();
    }

    /// Later versions have the day, or a time, in an element of its own.
    void writeNewDate()
    {
        const QString prefix = m_xml.reader().prefix().toString();
        const QString day = isoDate(m_selection.stamp.executionDate);
        if (m_xml.takeElement().children.empty())
            m_writer.writeCharacters(day);
        else
            m_writer.writeTextElement(prefix.isEmpty() ? u"Dt"_s : prefix + ":Dt"_L1, day);
    }

    void writeStartTag()
    {
        const QXmlStreamReader &token = m_xml.reader();
        m_writer.writeStartElement(token.qualifiedName().toString());
        for (const QXmlStreamNamespaceDeclaration &declaration : token.namespaceDeclarations()) {
            const QString prefix = declaration.prefix().toString();
            m_writer.writeAttribute(prefix.isEmpty() ? u"xmlns"_s : "xmlns:"_L1 + prefix,
                                    declaration.namespaceUri().toString());
        }
        for (const QXmlStreamAttribute &attribute : token.attributes())
            m_writer.writeAttribute(attribute.qualifiedName().toString(), attribute.value().toString());
    }

    /// `number` counts from 1.
    QString idOfMessage(size_t number) const
    {
        const QString &identifier = m_selection.stamp.identifier;
        return number == 1 ? identifier : identifier + "-M"_L1 + QString::number(number);
    }

    std::optional<QString> newText(Place parent) const
    {
        if (parent == Place::Envelope && m_xml.isAt(u"BizMsgIdr"))
            return idOfMessage(m_messages + 1);
        // With its sender, this is the identity of a German container.
        if (parent == Place::Envelope && m_xml.isAt(u"TimeStamp") &&
            m_xml.reader().namespaceUri().contains(u"conxml"))
            return m_selection.stamp.time.toString(u"HHmmss") +
                   QString::number(m_selection.stamp.number).rightJustified(3, u'0').right(3);
        if (parent != Place::Header && parent != Place::Group)
            return std::nullopt;
        const ControlSum &figures =
            parent == Place::Header ? m_figures.messages[m_messages - 1] : m_figures.groups[m_groups - 1];
        const QString &identifier = m_selection.stamp.identifier;
        if (m_xml.isAt(u"NbOfTxs"))
            return QString::number(figures.count());
        if (m_xml.isAt(u"CtrlSum"))
            return figures.sum();
        if (m_xml.isAt(u"MsgId"))
            return idOfMessage(m_messages);
        if (m_xml.isAt(u"PmtInfId"))
            return identifier + u'-' + QString::number(m_groups);
        return std::nullopt;
    }

    XmlStream m_xml;
    QByteArray m_output;
    QXmlStreamWriter m_writer;
    const Selection &m_selection;
    const Figures &m_figures;
    size_t m_envelopes = 0;
    size_t m_messages = 0;
    size_t m_groups = 0;
    size_t m_transfers = 0;
};

} // namespace

Result<QByteArray> writePain001(const Selection &selection)
{
    const QByteArray bytes =
        xmlBytes(selection.source, selection.examination.text, selection.options.answers);
    CS_LET(figures, figuresOf(bytes, selection));
    return Copier(bytes, selection, figures).copy();
}

} // namespace countersign::intake

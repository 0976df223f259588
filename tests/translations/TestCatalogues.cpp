#include "core/base/Text.h"
#include "tests/support/SharedData.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace countersign;
using namespace countersign::test;

namespace {

struct Entry {
    QString source;
    bool isFinished = true;
    /// Two for a plural.
    QStringList forms;
};

/// By context and source text.
QMap<QString, Entry> messagesIn(const QString &path)
{
    QFile file(path);
    file.open(QIODevice::ReadOnly);
    QXmlStreamReader xml(&file);
    QMap<QString, Entry> messages;
    QString context;
    Entry *message = nullptr;
    bool isPlural = false;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name") {
            context = xml.readElementText();
        } else if (xml.name() == u"message") {
            isPlural = xml.attributes().hasAttribute("numerus"_L1);
        } else if (xml.name() == u"source") {
            const QString source = xml.readElementText();
            message = &messages[context + ": "_L1 + source];
            message->source = source;
        } else if (message && (xml.name() == u"translation" || xml.name() == u"numerusform")) {
            message->isFinished &= !xml.attributes().hasAttribute("type"_L1);
            if (isPlural == (xml.name() == u"numerusform"))
                message->forms << xml.readElementText();
        }
    }
    if (xml.hasError())
        qFatal("%s: %s", qPrintable(path), qPrintable(xml.errorString()));
    return messages;
}

QStringList placeholdersOf(const QString &text)
{
    static const QRegularExpression placeholder(uR"(%L?(\d+|n))"_s);
    QStringList found;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text))
        found << match.captured();
    found.sort();
    return found;
}

QString faultOf(const Entry &message)
{
    if (!message.isFinished || message.forms.isEmpty() || message.forms.contains(QString()))
        return u"unfinished"_s;
    for (const QString &form : message.forms) {
        if (placeholdersOf(form) != placeholdersOf(message.source))
            return u"other placeholders"_s;
    }
    return {};
}

} // namespace

class TestCatalogues : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        const QTemporaryDir folder;
        const QString fresh = folder.filePath(u"countersign_de.ts"_s);
        QVERIFY(QFile::copy(projectPath(u"translations/countersign_de.ts"_s), fresh));
        QCOMPARE(QProcess::execute(projectPath(u"scripts/update-translations"_s), {folder.path()}), 0);
        m_texts = messagesIn(fresh).keys();
        QVERIFY(m_texts.contains("countersign::Message: Passed all checks"_L1));
    }

    void everyTextIsTranslated_data()
    {
        QTest::addColumn<QString>("language");
        for (const char *language : {"de", "es", "fr"})
            QTest::newRow(language) << QString::fromLatin1(language);
    }

    void everyTextIsTranslated()
    {
        QFETCH(QString, language);
        QMap<QString, Entry> messages =
            messagesIn(projectPath(u"translations/countersign_%1.ts"_s.arg(language)));
        QStringList faults;
        for (const QString &text : std::as_const(m_texts)) {
            if (const QString fault = messages.contains(text) ? faultOf(messages.take(text)) : u"missing"_s;
                !fault.isEmpty())
                faults << u"%1: %2"_s.arg(fault, text);
        }
        for (const QString &text : messages.keys())
            faults << "no longer in the code: "_L1 + text;
        QVERIFY2(faults.isEmpty(), qPrintable(u"%1 faults. See translations/README.md.\n%2"_s.arg(
                                       QString::number(faults.size()), faults.mid(0, 10).join(u'\n'))));
    }

private:
    QStringList m_texts;
};

QTEST_GUILESS_MAIN(TestCatalogues)
#include "TestCatalogues.moc"

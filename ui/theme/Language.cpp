#include "ui/theme/Language.h"

#include "core/base/EnglishPlurals.h"
#include "core/base/Files.h"
#include "core/base/Message.h"
#include "ui/theme/Preferences.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QPointer>
#include <QXmlStreamReader>

namespace countersign::ui {
namespace {

constexpr auto languageKey = "language"_L1;
constexpr auto englishCode = "en"_L1;

bool isOffered(const QString &code)
{
    return std::ranges::any_of(languages(), [&](const Language &language) { return language.code == code; });
}

QString systemLanguage()
{
    for (const QString &tag : QLocale::system().uiLanguages()) {
        if (QString code = tag.section(u'-', 0, 0); isOffered(code))
            return code;
    }
    return englishCode;
}

/// Someone in Zurich who chooses German keeps their Swiss numbers.
QLocale localeFor(const QString &code)
{
    const QLocale system = QLocale::system();
    if (isOffered(code))
        return QLocale(code).language() == system.language() ? system : QLocale(code);
    return system.language() == QLocale::C ? QLocale(englishCode) : system;
}

/// A compiled translation can look a text up but cannot list its texts, so they come from a .ts file.
QHash<QString, QByteArray> englishById()
{
    QXmlStreamReader xml(resource(u"translations/sources.ts"_s));
    QHash<QString, QByteArray> sources;
    bool isMessage = false;
    QString english;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name")
            isMessage = xml.readElementText() == QLatin1StringView(Message::context);
        else if (isMessage && xml.name() == u"source")
            english = xml.readElementText();
        else if (isMessage && xml.name() == u"comment")
            sources.insert(xml.readElementText(), english.toUtf8());
    }
    return sources;
}

/// Leaves out Qt's words for network errors, which the ledger quotes when a model cannot be reached.
class Catalogue : public QTranslator
{
public:
    using QTranslator::QTranslator;

    QString translate(const char *context, const char *source, const char *disambiguation,
                      int count) const override
    {
        const std::string_view name(context ? context : "");
        const bool isNetwork = name.starts_with("QHttp") || name.starts_with("QNetwork") ||
                               name.starts_with("QHostInfo") || name.starts_with("QSsl") ||
                               name.find("Socket") != std::string_view::npos;
        return isNetwork ? QString() : QTranslator::translate(context, source, disambiguation, count);
    }
};

void installFile(const QString &name, const QString &folder, QObject *owner)
{
    auto *translator = new Catalogue(owner);
    if (translator->load(name, folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

QList<Language> languages()
{
    return {{englishCode, u"English"_s},
            {u"de"_s, u"Deutsch"_s},
            {u"fr"_s, u"Français"_s},
            {u"es"_s, u"Español"_s}};
}

QString chosenLanguage()
{
    return preference(languageKey).toString();
}

void chooseLanguage(const QString &code)
{
    setPreference(languageKey, code);
}

void installLanguage(const QString &code)
{
    // A translator takes itself out when it is destroyed.
    static QPointer<QObject> translators;
    delete translators;
    translators = new QObject(QCoreApplication::instance());

    QLocale::setDefault(localeFor(code));
    QCoreApplication::installTranslator(new EnglishPlurals(translators));
    const QString language = isOffered(code) ? code : systemLanguage();
    Message::setSources(language == englishCode ? QHash<QString, QByteArray>() : englishById());
    if (language == englishCode)
        return;
    installFile("qtbase_"_L1 + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath), translators);
    installFile("countersign_"_L1 + language, u":/translations"_s, translators);
}

} // namespace countersign::ui

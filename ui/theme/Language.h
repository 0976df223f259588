#pragma once

#include <QStringList>

/// The window's language, and with it the locale for dates and numbers. A language is named by its ISO 639
/// code, and an empty code stands for the system's.
namespace countersign::ui {

struct Language {
    QString code;
    /// In the language itself.
    QString name;
};

/// English first. A model made the translations into the others.
QList<Language> languages();

QString chosenLanguage();
/// For the next start.
void chooseLanguage(const QString &code);

/// Replaces the translators and the default locale. Call it before any widget or workspace exists.
void installLanguage(const QString &code);

} // namespace countersign::ui

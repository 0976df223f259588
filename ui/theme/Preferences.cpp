#include "ui/theme/Preferences.h"

#include "core/base/Text.h"

#include <QSettings>
#include <QStandardPaths>
#include <QThreadPool>

namespace countersign::ui {
namespace {

class Store : public QObject
{
public:
    explicit Store(QObject *parent) : QObject(parent)
    {
        const QSettings file(m_path, QSettings::IniFormat);
        for (const QString &key : file.allKeys())
            m_values.insert(key, file.value(key));
        // One thread keeps the writes in order.
        m_writer.setMaxThreadCount(1);
    }

    QVariant value(const QString &key) const { return m_values.value(key); }

    void set(const QString &key, const QVariant &value)
    {
        if (std::exchange(m_values[key], value) != value)
            m_writer.start(
                [path = m_path, key, value] { QSettings(path, QSettings::IniFormat).setValue(key, value); });
    }

private:
    QString m_path = QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
                     "/countersign/window.ini"_L1;
    QVariantHash m_values;
    QThreadPool m_writer;
};

Store &store()
{
    // The application owns it, so that the last writes end before Qt does.
    static auto *theStore = new Store(QCoreApplication::instance());
    return *theStore;
}

} // namespace

QVariant preference(const QString &key)
{
    return store().value(key);
}

void setPreference(const QString &key, const QVariant &value)
{
    store().set(key, value);
}

} // namespace countersign::ui

#pragma once

#include "core/settings/TeamServer.h"
#include "ui/context/ScreenContext.h"
#include "ui/widgets/Dialog.h"

class QComboBox;
class QSpinBox;

namespace countersign::ui {

/// The connection page. Nothing is saved until the server has let the officer in.
class ServerDialog : public Dialog
{
    Q_OBJECT

public:
    enum class Errand { Connect, Move };

    ServerDialog(ScreenContext &context, Errand errand);

signals:
    /// The URL holds the password. `note` is empty unless the password could not be kept.
    void connected(const QString &url, const QString &note);

private:
    QFormLayout *makeForm();
    QLayout *fileField(QLineEdit *field, const QString &title);
    void fill(const settings::TeamServer &server);
    settings::TeamServer entered() const;
    void start(Errand errand);
    void remember(const settings::TeamServer &server, const QString &password);

    ScreenContext &m_context;
    QLineEdit *m_host;
    QSpinBox *m_port;
    QLineEdit *m_database;
    QLineEdit *m_role;
    QLineEdit *m_password;
    QComboBox *m_tls;
    QLineEdit *m_authority;
    QLineEdit *m_certificate;
    QLineEdit *m_key;
};

} // namespace countersign::ui

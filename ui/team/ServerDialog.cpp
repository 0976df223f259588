#include "ui/team/ServerDialog.h"

#include "core/base/Background.h"
#include "core/review/record/Integrity.h"
#include "core/settings/Keys.h"
#include "ui/widgets/FileChoice.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace countersign::ui {

using settings::TeamServer;

ServerDialog::ServerDialog(ScreenContext &context, Errand errand)
    : Dialog(errand == Errand::Move ? tr("Move this workspace to a team server")
                                    : tr("Connect to a team server"),
             context.window()),
      m_context(context),
      m_host(named(new QLineEdit, "host")),
      m_port(named(new QSpinBox, "port")),
      m_database(named(new QLineEdit, "database")),
      m_role(named(new QLineEdit, "role")),
      m_password(named(new QLineEdit, "password")),
      m_tls(named(new QComboBox, "tls")),
      m_authority(named(new QLineEdit, "authority")),
      m_certificate(named(new QLineEdit, "certificate")),
      m_key(named(new QLineEdit, "key"))
{
    addText(
        errand == Errand::Move
            ? tr("Sign in as the owner of an empty PostgreSQL database. The whole record is copied there and "
                 "verified. This file can then only be read.")
            : tr("Your team shares one ledger in a PostgreSQL database. All that you do there is recorded "
                 "under your role. The password is kept in the system keychain."));
    add(makeForm());
    QPushButton *go = addPrimaryButton(errand == Errand::Move ? tr("Move") : tr("Connect"),
                                       [this, errand] { start(errand); });
    for (QLineEdit *field : {m_host, m_database, m_role, m_password})
        connect(field, &QLineEdit::returnPressed, go, &QPushButton::click);
    // With room for a message from the server.
    add(Stretch());
    resizeTo(44, 39);
    m_host->setFocus();
    await(this, inBackground([] { return Result<TeamServer>(settings::savedTeamServer()); }),
          [this](const Result<TeamServer> &saved) {
              if (!saved)
                  return banners().report(saved.error());
              if (!saved->host.isEmpty() && !m_host->isModified())
                  fill(*saved);
          });
}

QFormLayout *ServerDialog::makeForm()
{
    m_port->setRange(1, 65535);
    m_port->setValue(TeamServer().port);
    m_port->setAccessibleName(tr("Port"));
    m_host->setAccessibleName(tr("Host"));
    m_password->setEchoMode(QLineEdit::Password);
    m_tls->addItem(tr("Check the certificate and the host name"), u"verify-full"_s);
    m_tls->addItem(tr("Check the certificate only"), u"verify-ca"_s);
    m_tls->addItem(tr("Encrypt, but check nothing"), u"require"_s);
    m_tls->addItem(tr("No encryption"), u"disable"_s);
    for (QLineEdit *optional : {m_certificate, m_key})
        optional->setPlaceholderText(tr("Only if the server asks for one"));
    m_authority->setPlaceholderText(tr("The file of whoever signed the server’s certificate"));

    QFormLayout *fields = form();
    fields->addRow(tr("Host and port"), row({{m_host, 1}, m_port}));
    fields->addRow(tr("Database"), m_database);
    fields->addRow(tr("Role"), m_role);
    fields->addRow(tr("Password"), m_password);
    fields->addRow(tr("TLS"), m_tls);
    for (const auto &[field, title] : {std::pair{m_authority, tr("Certificate authority")},
                                       {m_certificate, tr("Your certificate")},
                                       {m_key, tr("Your certificate’s key")}})
        fields->addRow(title, fileField(field, title));

    // A password must not follow the officer to a server that it was not meant for.
    for (QLineEdit *field : {m_host, m_database, m_role}) {
        connect(field, &QLineEdit::textEdited, this, [this] {
            if (!m_password->isModified())
                m_password->clear();
        });
    }
    return fields;
}

QLayout *ServerDialog::fileField(QLineEdit *field, const QString &title)
{
    field->setAccessibleName(title);
    QPushButton *choose = button(tr("Choose…"), this, [=, this] {
        chooseFile(this, title, [field](const QString &path) { field->setText(path); });
    });
    return row({{field, 1}, choose});
}

void ServerDialog::fill(const TeamServer &server)
{
    m_host->setText(server.host);
    m_port->setValue(server.port);
    m_database->setText(server.database);
    m_role->setText(server.role);
    m_tls->setCurrentIndex(qMax(0, m_tls->findData(server.tls)));
    m_authority->setText(server.authority);
    m_certificate->setText(server.clientCertificate);
    m_key->setText(server.clientKey);
    await(this, settings::findPassword(server.name()), [this, server](const settings::Key &password) {
        if (entered().name() == server.name() && !m_password->isModified())
            m_password->setText(password.secret);
    });
}

TeamServer ServerDialog::entered() const
{
    return {m_host->text().trimmed(),
            m_port->value(),
            m_database->text().trimmed(),
            m_role->text().trimmed(),
            m_tls->currentData().toString(),
            m_authority->text().trimmed(),
            m_certificate->text().trimmed(),
            m_key->text().trimmed(),
            true};
}

void ServerDialog::start(Errand errand)
{
    const TeamServer server = entered();
    const QString password = m_password->text();
    if (server.host.isEmpty() || server.database.isEmpty() || server.role.isEmpty())
        return banners().post({Tone::Bad, tr("Give the host, the database and your role.")});
    const auto done = [=, this](const auto &...) { remember(server, password); };
    if (errand == Errand::Move)
        return stayFor(review::moveToServer(m_context.workspace(), server.url(password)), done);
    stayFor(inBackground([url = server.url(password)] { return review::Workspace({url}).opened().result(); }),
            done);
}

void ServerDialog::remember(const TeamServer &server, const QString &password)
{
    stayFor(inBackground(&settings::saveTeamServer, server), [=, this] {
        await(this, settings::storePassword(server.name(), password), [=, this](const settings::Key &kept) {
            accept();
            emit connected(server.url(password),
                           kept.place != settings::KeyPlace::Memory
                               ? QString()
                               : tr("No system keychain is available, so the password is kept only until "
                                    "Countersign closes."));
        });
    });
}

} // namespace countersign::ui

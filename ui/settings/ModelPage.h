#pragma once

#include "core/settings/Keys.h"
#include "ui/settings/KnownServers.h"
#include "ui/widgets/Banners.h"
#include "ui/widgets/Jobs.h"

#include <QMap>

class QCheckBox;
class QComboBox;

namespace countersign::ui {

class Fallbacks;
class TuningFields;

/// Which models advise. It saves nothing itself.
class ModelPage : public QWidget
{
    Q_OBJECT

public:
    ModelPage(const settings::ModelSettings &saved, Banners &banners, Jobs &jobs);

    settings::ModelSettings settings() const;
    /// The keys that were typed, by the server that they were typed for. An empty one is to be removed.
    const QMap<settings::KeyOwner, QString> &newKeys() const { return m_newKeys; }

private:
    QLayout *connectionFields();

    std::optional<llm::Provider> provider() const;
    settings::ModelChoice chosen() const;
    settings::KeyOwner keyOwner() const { return settings::KeyOwner::of(chosen()); }
    /// What the fields say, of the provider that they were filled in for.
    settings::ServerSetup setup() const;
    QPushButton *serversButton();
    void editAddress();
    void settleAddress();
    void showSetup(const std::optional<settings::ServerSetup> &shown);
    void showModels(const settings::ServerSetup &shown);
    void switchProvider();
    void showKey();
    void showDisclosure();
    void listModels();
    void testConnection();
    void tryOnInventedRun();

    Banners &m_banners;
    Jobs &m_jobs;
    QComboBox *m_provider;
    QLabel *m_disclosure;
    QLineEdit *m_baseUrl;
    QCheckBox *m_allowHttp;
    QLineEdit *m_key;
    QLabel *m_keyNote;
    QComboBox *m_financeModel;
    QComboBox *m_summaryModel;
    QComboBox *m_outputModel;
    TuningFields *m_tuning;
    Fallbacks *m_fallbacks;
    QWidget *m_details = nullptr;

    KnownServers m_known;
    /// Empty for rules only.
    std::optional<llm::Provider> m_shownProvider;
    /// The address as it was before the officer began to change it. Empty while they are at it.
    std::optional<QString> m_settledAddress;
    /// The key in the field was typed before any address.
    bool m_keyAwaitsAddress = false;
    QMap<settings::KeyOwner, QString> m_newKeys;
    /// Whose key the field shows.
    settings::KeyOwner m_shownOwner;
    QStringList m_plainHttpServers;
    Latest m_findingKey;
};

} // namespace countersign::ui

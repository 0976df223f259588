#pragma once

#include "core/settings/Keys.h"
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
    void takeTypedKeyAlong();
    void showSettings(const settings::ModelSettings &shown);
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

    settings::ModelSettings m_saved;
    QMap<settings::KeyOwner, QString> m_newKeys;
    /// Whose key the field shows.
    settings::KeyOwner m_shownOwner;
    QStringList m_plainHttpServers;
    Latest m_findingKey;
};

} // namespace countersign::ui

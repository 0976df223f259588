#include "ui/record/KeyList.h"

#include "core/review/people/Members.h"
#include "core/review/people/SigningKeys.h"
#include "ui/widgets/Dialog.h"
#include "ui/widgets/FileChoice.h"
#include "ui/widgets/Wording.h"

#include <QCheckBox>
#include <QDir>

namespace countersign::ui {
namespace {

Table<EnrolledKey> *keysTable()
{
    const auto state = [](const EnrolledKey &key) {
        return cellOf(key.isLost()     ? Chip{KeyList::tr("Lost"), Tone::Bad}
                      : key.retirement ? Chip{KeyList::tr("Retired"), Tone::Neutral, u"slash-circle"_s}
                                       : Chip{KeyList::tr("In use"), Tone::Good});
    };
    return new Table<EnrolledKey>(
        "keys",
        {{{KeyList::tr("Name"), 10}, [](const EnrolledKey &key) { return Cell{key.holder}; }},
         {{KeyList::tr("Status"), 8, Heading::Chips, true}, state},
         {{KeyList::tr("Enrolled")}, [](const EnrolledKey &key) { return Cell{textOf(key.enrolledAt)}; }},
         {{KeyList::tr("Fingerprint"), 20},
          [](const EnrolledKey &key) { return Cell{keyFingerprint(key.publicKey)}; }}});
}

review::Future<QList<EnrolledKey>> loadKeys(review::Workspace &workspace)
{
    return review::listPeople(workspace).then([](const Result<review::People> &people) {
        return people.map([](const review::People &all) { return all.keys; });
    });
}

} // namespace

KeyList::KeyList(ScreenContext &context)
    : m_context(context),
      m_listing(new Listing<EnrolledKey>(
          keysTable(), tr("Nobody has a key. With one, nobody else can decide under your name."),
          [&context] { return loadKeys(context.workspace()); }))
{
    m_listing->table()->setAccessibleName(tr("Signing keys"));
    QPushButton *retire =
        button(tr("Retire…"), this, [this] { askToRetire(m_listing->table()->selection().first()); });
    enableWithSelection(retire, m_listing->table());
    setLayout(
        column({{m_listing, 1},
                padded(row({button(tr("Make my key…"), this, [this] { askToCreate(); }),
                            button(tr("Save the list for an auditor…"), this, [this] { saveSigners(); }),
                            Stretch(), retire}),
                       0, space::s)},
               0));
}

void KeyList::askToCreate()
{
    auto *dialog = new Dialog(tr("Make my key"), this);
    dialog->addText(tr("The key stays in this computer’s keychain. It signs all that you record, and the "
                       "files that you export or release. "
                       "From then on you can write to this workspace only where the key is. It replaces a "
                       "key that you have."));
    dialog->addPrimaryButton(tr("Make the key"), [this, dialog] {
        dialog->closeAfter(review::createKey(m_context.workspace()), [this](const QString &publicKey) {
            m_context.banners().post(
                {Tone::Good, Tr::tr("The key %1 is enrolled, and signs all that you record.")
                                 .arg(keyFingerprint(publicKey))});
        });
    });
    dialog->open();
}

void KeyList::askToRetire(const EnrolledKey &key)
{
    if (key.retirement)
        return m_context.banners().post({Tone::Info, Tr::tr("The key of %1 is retired.").arg(key.holder)});
    auto *dialog = new Dialog(tr("Retire the key of %1").arg(key.holder), this);
    dialog->addText(tr("What it has signed stays valid. If it is lost, its holder must make a new one, and "
                       "every verification will mention it."));
    auto *lost = named(new QCheckBox(tr("The key is lost")), "lost");
    lost->setEnabled(key.holder == m_context.workspace().actor());
    lost->setChecked(!lost->isEnabled());
    dialog->add(lost);
    dialog->addReasonField();
    dialog->addPrimaryButton(tr("Retire"), [=, this] {
        dialog->closeAfter(
            review::retireKey(m_context.workspace(), key.holder, dialog->reason(), lost->isChecked()),
            [this, holder = key.holder](const Proposed &proposed) {
                m_context.banners().post(noticeOf(proposed, Tr::tr("The key of %1 is retired.").arg(holder)));
            });
    });
    dialog->open();
}

void KeyList::saveSigners()
{
    chooseDestination(
        this, tr("Save the list of signers"), u"allowed_signers"_s, [this](const QString &path) {
            m_context.run(
                tr("Saving the list"), [&] { return review::saveSigners(m_context.workspace(), path); },
                [this, path] {
                    m_context.banners().post(
                        {Tone::Good, Tr::tr("Wrote %1.").arg(QDir::toNativeSeparators(path))});
                });
        });
}

} // namespace countersign::ui

#include "ui/record/MemberList.h"

#include "ui/theme/Icons.h"
#include "ui/widgets/DayField.h"
#include "ui/widgets/Dialog.h"
#include "ui/widgets/Pane.h"
#include "ui/widgets/Wording.h"

#include <QComboBox>
#include <QFormLayout>

namespace countersign::ui {
namespace {

Table<TeamMember> *membersTable(const review::Workspace &workspace)
{
    const auto limit = [](const TeamMember &one) {
        return Cell{one.limit                        ? textOf(*one.limitIn(one.currency))
                    : one.role >= TeamRole::Approver ? MemberList::tr("Any amount")
                                                     : QString()};
    };
    const auto until = [&workspace](const TeamMember &one) {
        const QString day = one.until.isValid() ? textOf(one.until) : QString();
        return Cell{one.isInOfficeOn(workspace.now().date()) ? day : MemberList::tr("Ended on %1").arg(day)};
    };
    return new Table<TeamMember>(
        "members", {{{MemberList::tr("Name"), 14}, [](const TeamMember &one) { return Cell{one.name}; }},
                    {{MemberList::tr("Role")}, [](const TeamMember &one) { return Cell{titleOf(one.role)}; }},
                    {{MemberList::tr("Approves up to"), 0, Heading::Figures}, limit},
                    {{MemberList::tr("Until"), 10}, until}});
}

struct MemberFields {
    QLineEdit *name;
    QComboBox *role;
    QLineEdit *limit;
    DayField *until;

    Result<TeamMember> member() const
    {
        CS_LET(day, until->day());
        TeamMember typed{.name = name->text(), .role = TeamRole(role->currentIndex()), .until = day};
        if (const QString amount = limit->text().trimmed(); limit->isEnabled() && !amount.isEmpty()) {
            const Result<Threshold> figure = Threshold::from(decimalFrom(amount), {});
            if (!figure)
                return fail(ErrorCode::Usage,
                            MemberList::tr("Write an amount like %1.").arg(Money{123450}.toLocalised()));
            typed.limit = *figure;
        }
        return typed;
    }
};

} // namespace

MemberList::MemberList(ScreenContext &context)
    : m_context(context),
      m_table(membersTable(context.workspace())),
      m_pane(new Pane(m_table)),
      m_remarks(mutedParagraph())
{
    m_table->setAccessibleName(tr("Members"));
    m_table->onActivated(this, [this](const TeamMember &member) { askToSet(member); });
    QPushButton *change = button(tr("Change…"), this, [this] { askToSet(m_table->selection().first()); });
    QPushButton *remove = button(tr("Remove…"), this, [this] { askToRemove(m_table->selection().first()); });
    for (QPushButton *one : {change, remove})
        enableWithSelection(one, m_table);
    setLayout(column(
        {{m_pane, 1},
         m_remarks,
         padded(row({button(tr("Add a member…"), this, [this] { askToSet({.role = TeamRole::Approver}); }),
                     Stretch(), change, remove}),
                0, space::s)},
        0));
}

void MemberList::reload()
{
    m_loading.await(
        this, review::listPeople(m_context.workspace()), [this](const Result<review::People> &people) {
            if (!people)
                return m_pane->showFailure(people.error(), [this] { reload(); });
            m_people = *people;
            m_table->showRows(people->roster.members(), std::identity());
            const bool isFile = !m_context.workspace().isShared() && !people->roster.isEmpty();
            QStringList remarks = people->warnings;
            if (isFile)
                remarks << tr("Whoever can write to this file can also change it with other programs. "
                              "Signing keys show that up, and only a server prevents it.");
            m_remarks->setText(remarks.join(u'\n'));
            if (people->roster.isEmpty())
                m_pane->showEmpty(icon(u"people"_s),
                                  Tr::tr("There are no members, so everyone may do everything."));
            else
                m_pane->showContent();
        });
}

void MemberList::askToSet(const TeamMember &member)
{
    const bool isNew = member.name.isEmpty();
    auto *dialog = new Dialog(isNew ? tr("Add a member") : tr("Change %1").arg(member.name), this);
    const MemberFields fields{
        named(new QLineEdit(member.name), "name"), named(new QComboBox, "role"),
        named(new QLineEdit(member.limit ? localDecimal(member.limit->toDecimal()) : QString()), "limit"),
        named(new DayField(tr("Until"), member.until), "until")};
    fields.name->setEnabled(isNew);
    fields.limit->setPlaceholderText(tr("Any amount"));
    QLabel *meaning = mutedParagraph();
    connect(fields.role, &QComboBox::currentIndexChanged, dialog, [=](int role) {
        meaning->setText(descriptionOf(TeamRole(role)));
        fields.limit->setEnabled(TeamRole(role) == TeamRole::Approver);
    });
    for (int role = 0; role < teamRoleNames.size(); ++role)
        fields.role->addItem(titleOf(TeamRole(role)));
    fields.role->setCurrentIndex(int(member.role));
    QFormLayout *rows = form();
    rows->addRow(m_context.workspace().isShared() ? tr("Role on the server") : tr("Account on this computer"),
                 fields.name);
    rows->addRow(tr("Role"), fields.role);
    rows->addRow(tr("Approves up to (%1)").arg(m_people.currency.code()), fields.limit);
    rows->addRow(tr("Until"), fields.until);
    dialog->add(rows);
    dialog->add(meaning);
    if (m_people.roster.isEmpty())
        dialog->addText(
            tr("With the first member, you become an admin, and whoever is no member can only read."));
    dialog->addPrimaryButton(isNew ? tr("Add") : tr("Change"), [=, this] {
        dialog->banners().deliver(fields.member(), [&](const TeamMember &typed) {
            dialog->closeAfter(review::setMember(m_context.workspace(), typed),
                               [this, name = typed.name](const Proposed &proposed) {
                                   m_context.banners().post(
                                       noticeOf(proposed, tr("The rights of %1 are set.").arg(name)));
                               });
        });
    });
    dialog->open();
    (isNew ? static_cast<QWidget *>(fields.name) : fields.role)->setFocus();
}

void MemberList::askToRemove(const TeamMember &member)
{
    askReason(
        this, tr("Remove %1").arg(member.name),
        tr("What they decided stands. What they have proposed is refused."), tr("Remove"),
        [this, name = member.name](const QString &reason) {
            return review::removeMember(m_context.workspace(), name, reason);
        },
        [this, name = member.name] {
            m_context.banners().post({Tone::Good, Tr::tr("%1 is no member.").arg(name)});
        });
}

} // namespace countersign::ui

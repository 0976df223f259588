#include "ui/settings/ListPages.h"

#include "core/base/Background.h"
#include "core/review/policy/PolicyExceptions.h"
#include "core/review/policy/Sanctions.h"
#include "ui/theme/Appearance.h"
#include "ui/theme/Language.h"
#include "ui/widgets/Dialog.h"
#include "ui/widgets/FileChoice.h"
#include "ui/widgets/Jobs.h"
#include "ui/widgets/Listing.h"
#include "ui/widgets/Wording.h"

#include <QComboBox>
#include <QRadioButton>

namespace countersign::ui {
namespace {

using Sources = QList<intake::Source>;

Result<Sources> loadSources(const QStringList &paths)
{
    Sources sources;
    for (const QString &path : paths) {
        CS_LET(source, intake::loadSource(path));
        sources << source;
    }
    return sources;
}

void importLists(review::Workspace &workspace, Banners &banners, Jobs &jobs, const QStringList &paths,
                 const Action &then)
{
    const auto report = [&banners, then](const Result<review::ListImport> &lists) {
        if (!lists)
            return banners.report(lists.error());
        int names = 0;
        for (const SanctionsList &list : lists->lists)
            names += list.names;
        Notice notice = noticeOfHolding(lists->newlyHeld, Tr::tr("Loaded %Ln name(s).", nullptr, names));
        notice.details += lists->warnings;
        if (!lists->hits.isEmpty())
            notice.details << Tr::tr(
                "%Ln vendor(s) of the register may be listed. See the worklist under Vendors.", nullptr,
                int(lists->hits.size()));
        notice.tone = notice.details.isEmpty() ? Tone::Good : Tone::Warning;
        banners.post(notice);
        for (const Proposal &proposal : lists->proposed)
            banners.post(noticeOfProposing(proposal));
        then();
    };
    await(&jobs, inBackground(&loadSources, paths), [&, report](const Result<Sources> &sources) {
        if (!sources)
            return banners.report(sources.error());
        jobs.run(
            Tr::tr("Loading the lists"), [&] { return review::importSanctions(workspace, *sources); },
            report);
    });
}

Cell cellOfListDate(const SanctionsList &list, QDate today)
{
    if (!list.warningOfAge(today).isEmpty())
        return cellOf(Chip{dotted({textOf(list.date), Tr::tr("Out of date")}), Tone::Warning});
    return list.date.isValid() ? cellOf(Chip{textOf(list.date), Tone::Good}) : Cell();
}

QLayout *languageChoice()
{
    auto *box = named(new QComboBox, "language");
    box->setAccessibleName(Tr::tr("Language"));
    box->addItem(Tr::tr("As the system"), QString());
    for (const Language &language : languages())
        box->addItem(language.name, language.code);
    box->setCurrentIndex(std::max(0, box->findData(chosenLanguage())));
    QObject::connect(box, &QComboBox::currentIndexChanged, box,
                     [box] { chooseLanguage(box->currentData().toString()); });
    return column(
        {label(Tr::tr("Language"), Type::Strong), row({box, Stretch()}),
         mutedParagraph(Tr::tr("The language also sets how dates and numbers are written. A change takes "
                               "effect when Countersign next starts.")),
         mutedParagraph(Tr::tr("German, French and Spanish are model-translated, and no native speaker has "
                               "reviewed them. The ledger itself is always in English."))},
        space::m);
}

} // namespace

QWidget *sanctionsPage(review::Workspace &workspace, Banners &banners, Jobs &jobs)
{
    using Row = SanctionsList;
    auto *listing = new Listing<Row>(
        new Table<Row>(
            "sanctions",
            {{{Tr::tr("List"), 12}, [](const Row &r) { return Cell{r.title}; }},
             {{Tr::tr("Names"), 0, Heading::Figures}, [](const Row &r) { return cellOf(r.names); }},
             {{Tr::tr("Date"), 0, Heading::Chips},
              [today = workspace.now().date()](const Row &r) { return cellOfListDate(r, today); }},
             {{Tr::tr("Imported")}, [](const Row &r) { return Cell{textOf(r.importedAt)}; }},
             {{Tr::tr("By"), 6}, [](const Row &r) { return Cell{r.importedBy}; }},
             {{Tr::tr("File"), 8}, [](const Row &r) { return Cell{r.fileName}; }}}),
        Tr::tr("No list is loaded, so vendors are not screened."),
        [&workspace] { return review::listSanctions(workspace); });
    const Action reload = [listing] { listing->reload(&Row::title); };
    reload();
    QPushButton *import = button(Tr::tr("Import lists…"), listing, [&, listing, reload] {
        chooseFiles(listing, Tr::tr("Import sanctions lists"), [&, reload](const QStringList &paths) {
            importLists(workspace, banners, jobs, paths, reload);
        });
    });
    QPushButton *remove = button(Tr::tr("Remove…"), listing, [&, listing, reload] {
        const QString title = listing->table()->selection().first().title;
        askReason(
            listing, Tr::tr("Remove the list"),
            Tr::tr("Payments will no longer be screened against “%1”.").arg(title), Tr::tr("Remove"),
            [&workspace, title](const QString &reason) {
                return review::removeSanctionsList(workspace, title, reason);
            },
            [&banners, reload](const Proposed &proposed) {
                banners.post(noticeOf(proposed, Tr::tr("The list is removed.")));
                reload();
            });
    });
    enableWithSelection(remove, listing->table());
    return widgetOf(
        column({mutedParagraph(Tr::tr("The lists of OFAC, the UN, the EU, the UK, Australia and "
                                      "OpenSanctions, or a block list of your own. "
                                      "A new edition replaces the old one. Nothing is fetched for you.")),
                {listing, 1},
                row({import, remove, Stretch()})},
               space::m));
}

QWidget *exceptionsPage(review::Workspace &workspace)
{
    using Row = PolicyException;
    auto *listing = new Listing<Row>(
        new Table<Row>("exceptions",
                       {{{Tr::tr("Finding")}, [](const Row &r) { return Cell{titleOf(r.kind)}; }},
                        {{Tr::tr("Covers"), 22}, [](const Row &r) { return Cell{scopeOf(r)}; }},
                        {{Tr::tr("Expires")}, [](const Row &r) { return cellOf(r.expires); }},
                        {{Tr::tr("By"), 5}, [](const Row &r) { return Cell{r.officer}; }},
                        {{Tr::tr("Reason"), 10}, [](const Row &r) { return Cell{r.reason}; }}}),
        Tr::tr("There are no exceptions. “This is expected” on a finding makes one."),
        [&workspace] { return review::listExceptions(workspace); });
    const Action reload = [listing] { listing->reload(&Row::id); };
    reload();
    QLabel *scope = mutedParagraph();
    QObject::connect(listing->table(), &TableView::selectedRowsChanged, scope, [listing, scope] {
        const QList<Row> selected = listing->table()->selection();
        scope->setText(selected.isEmpty() ? QString() : scopeOf(selected.first()));
    });
    QPushButton *revoke = button(Tr::tr("Revoke…"), listing, [&workspace, listing, reload] {
        const Row chosen = listing->table()->selection().first();
        askReason(
            listing, Tr::tr("Revoke the exception"), scopeOf(chosen), Tr::tr("Revoke"),
            [&workspace, id = chosen.id](const QString &reason) {
                return review::revokeException(workspace, id, reason);
            },
            reload);
    });
    enableWithSelection(revoke, listing->table());
    return widgetOf(column({{listing, 1}, row({revoke, {scope, 1}}, space::l)}, space::m));
}

QWidget *appearancePage(Appearance &appearance)
{
    using enum Appearance::Scheme;
    QBoxLayout *choices = column({label(Tr::tr("Theme"), Type::Strong)}, space::m);
    for (const auto &[scheme, title] : {std::pair(System, Tr::tr("As the system")),
                                        std::pair(Light, Tr::tr("Light")), std::pair(Dark, Tr::tr("Dark"))}) {
        auto *choice = new QRadioButton(title);
        choice->setChecked(appearance.scheme() == scheme);
        QObject::connect(choice, &QRadioButton::clicked, &appearance,
                         [&appearance, scheme = scheme] { appearance.setScheme(scheme); });
        choices->addWidget(choice);
    }
    choices->addSpacing(space::m);
    choices->addLayout(languageChoice());
    choices->addStretch(1);
    return widgetOf(choices);
}

} // namespace countersign::ui

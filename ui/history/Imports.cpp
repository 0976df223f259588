#include "ui/history/Imports.h"

#include "core/review/History.h"
#include "ui/widgets/Dialog.h"
#include "ui/widgets/Wording.h"

namespace countersign::ui {
namespace {

Table<Import> *importsTable()
{
    const auto state = [](const Import &i) {
        return cellOf(i.undone ? Chip{Imports::tr("Undone"), Tone::Neutral, u"arrow-counterclockwise"_s}
                               : Chip{Imports::tr("In use"), Tone::Good});
    };
    return new Table<Import>(
        "imports",
        {{{Imports::tr("File"), 16}, [](const Import &i) { return Cell{i.name}; }},
         {{Imports::tr("Imported")}, [](const Import &i) { return Cell{textOf(i.importedAt)}; }},
         {{Imports::tr("By"), 7}, [](const Import &i) { return Cell{i.importedBy}; }},
         {{Imports::tr("Added"), 0, Heading::Figures}, [](const Import &i) { return cellOf(i.added); }},
         {{Imports::tr("Already known"), 0, Heading::Figures},
          [](const Import &i) { return cellOf(i.alreadyLoaded); }},
         {{Imports::tr("Unreadable"), 0, Heading::Figures},
          [](const Import &i) { return cellOf(i.unreadable); }},
         {{Imports::tr("Status"), 7, Heading::Chips, true}, state}});
}

} // namespace

Imports::Imports(ScreenContext &context)
    : m_context(context),
      m_listing(new Listing<Import>(importsTable(), tr("No history has been imported."),
                                    [&context] { return review::listImports(context.workspace()); }))
{
    QPushButton *undo =
        button(tr("Undo import…"), this, [this] { askToUndo(m_listing->table()->selection().first()); });
    enableWithSelection(undo, m_listing->table());
    setLayout(column({{m_listing, 1}, padded(row({Stretch(), undo}), 0, space::s)}, 0));
}

void Imports::askToUndo(const Import &import)
{
    askReason(
        this, tr("Undo the import of %1").arg(import.name),
        tr("Its %Ln payment(s) will no longer count as paid, except where another import holds the same.",
           nullptr, import.added),
        tr("Undo import"),
        [this, id = import.id](const QString &reason) {
            return review::undoImport(m_context.workspace(), id, reason);
        },
        [this, name = import.name](const Proposed &proposed) {
            m_context.banners().post(noticeOf(proposed, tr("Undid the import of %1.").arg(name)));
        });
}

} // namespace countersign::ui

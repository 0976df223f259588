#include "ui/log/StoppedTiles.h"

#include "ui/theme/Icons.h"
#include "ui/widgets/Parts.h"
#include "ui/widgets/Tile.h"

#include <QBoxLayout>

namespace countersign::ui {

StoppedTiles::StoppedTiles()
{
    setLayout(row({}, space::m));
    m_all = addTile(u"stopped"_s, tr("Stopped"), icon(u"x-circle"_s, Tone::Bad), std::nullopt);
    // In the order of Cause.
    const std::array pictures{u"files"_s, u"exclamation-octagon"_s, u"exclamation-triangle"_s,
                              u"three-dots"_s};
    for (const Cause cause : allCauses)
        m_byCause[cause] = addTile(nameOf(cause), titleOf(cause), icon(pictures.at(size_t(cause))), cause);
}

Tile *StoppedTiles::addTile(const QString &name, const QString &title, const QIcon &picture,
                            std::optional<Cause> cause)
{
    auto *tile = new Tile(title, picture);
    tile->setObjectName(name);
    connect(tile, &Tile::clicked, this,
            [this, cause] { emit chosen({.status = Status::Rejected, .cause = cause}); });
    static_cast<QBoxLayout *>(layout())->addWidget(tile, 1);
    return tile;
}

void StoppedTiles::setLog(const PeriodLog &log)
{
    const auto show = [&](Tile *tile, const Tally &tally) {
        // A large zero must not stand above money that was stopped in another currency.
        const QList<Sum> sums = (tally.count > 0         ? tally
                                 : log.stopped.count > 0 ? log.stopped
                                                         : log.checked)
                                    .totals.sums();
        tile->setTally(tally, sums.value(0).currency);
    };
    show(m_all, log.stopped);
    for (const auto &[cause, tile] : m_byCause.asKeyValueRange())
        show(tile, log.stoppedFor(cause));
}

} // namespace countersign::ui

#include "ui/widgets/Stages.h"

#include "ui/theme/Icons.h"

namespace countersign::ui {
namespace {

QIcon iconOf(Stage::State state)
{
    if (state == Stage::Done)
        return icon(u"check-circle"_s, Tone::Good);
    return state == Stage::UnderWay ? icon(u"circle-half"_s, Tone::Info) : icon(u"circle"_s);
}

} // namespace

QLayout *stageLine(const QList<Stage> &stages)
{
    QBoxLayout *line = row({});
    for (const Stage &stage : stages) {
        QBoxLayout *head =
            row({iconView(iconOf(stage.state), em()), label(stage.title, Type::Strong), {hairline(), 1}},
                space::xs);
        line->addLayout(
            column({head, withRole(paragraph(stage.detail, Type::Caption), "muted"), Stretch()}, 0), 1);
    }
    return line;
}

} // namespace countersign::ui

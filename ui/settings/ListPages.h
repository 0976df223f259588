#pragma once

class QWidget;

namespace countersign::review {
class Workspace;
}

/// The pages of Settings whose changes take effect at once.
namespace countersign::ui {

class Appearance;
class Banners;
class Jobs;

QWidget *sanctionsPage(review::Workspace &workspace, Banners &banners, Jobs &jobs);
QWidget *exceptionsPage(review::Workspace &workspace);
QWidget *appearancePage(Appearance &appearance);

} // namespace countersign::ui

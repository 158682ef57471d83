#include "core/plugins/custom/declarations.h"
#include "views/declared/declared_plugins.h"
#include "views/profiles/config_session.h"
#include "views/shell/shell.h"
#include "views/theme/text.h"
#include "views/widgets/common.h"
#include "views/workspace/document_host.h"

#include <QLabel>

namespace schedlab {

void installStandInBanner(Shell& shell, ConfigSession& session) {
    QLabel* banner = makeLabel("standInBanner", "banner", Qt::RichText);
    banner->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    shell.addBanner(banner);
    banner->hide();
    QObject::connect(&session, &ConfigSession::changed, banner, [banner, &session] {
        QStringList names;
        for (const Value& standIn : standInsFor(session.reading().written, session.catalog()))
            names << escaped(standIn["name"].text());
        banner->setText(
            QObject::tr(
                "The config enables %1, which no stock scheduler has. <a href='declare'>Declare a placeholder</a> "
                "to run without it, or to describe it in CEL.")
                .arg(names.join(", ")));
        banner->setVisible(!names.isEmpty());
    });
    QObject::connect(banner, &QLabel::linkActivated, &shell, [&shell, &session] {
        const std::vector<Value> standIns = standInsFor(session.reading().written, session.catalog());
        shell.workspace().documents().edit(QObject::tr("Declare Placeholder"), [&](Edit& edit) {
            edit.changeScenario([&](Value& scenario) {
                for (const Value& standIn : standIns)
                    scenario["spec"]["plugins"].append(standIn);
            });
        });
    });
}

} // namespace schedlab

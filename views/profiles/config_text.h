#pragma once

#include "views/profiles/config_session.h"

#include <QWidget>

namespace schedlab {

class DocumentEditor;

/// The config's YAML, to edit in place. While the document has none, it shows the one in force and offers to add it.
class ConfigText final : public QWidget {
    Q_OBJECT
public:
    ConfigText(ConfigSession& session, Workspace& workspace);

    void showLine(int line);

private:
    void refresh();

    ConfigSession& m_session;
    QWidget* m_offer;
    DocumentEditor* m_editor;
};

} // namespace schedlab

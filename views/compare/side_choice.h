#pragma once

#include "core/questions/compare/comparison.h"
#include "views/compare/config_choice.h"

class QLabel;
class QToolButton;

namespace schedlab {

/// One side of a comparison: its letter, its config and its release.
class SideChoice final : public QWidget {
    Q_OBJECT
public:
    explicit SideChoice(const ConfigSession& session);

    void setPosition(std::size_t side, bool isRemovable);
    ConfigChoice& config() const { return *m_config; }
    /// Empty for the release of the input.
    std::string version() const;

signals:
    /// By the user.
    void changed();
    void removalAsked();

private:
    QLabel* m_letter;
    ConfigChoice* m_config;
    QComboBox* m_release;
    QToolButton* m_remove;
};

} // namespace schedlab

#pragma once

#include "views/yaml/yaml_editor.h"

#include <optional>

namespace schedlab {

class Document;
class Workspace;
struct Splice;

/// Its manifests share their lines, as in compact JSON.
bool hasLongLines(const Document& document, std::size_t file);

/// A YamlEditor on a part of the document. What is typed goes onto the one undo stack, other edits show at once,
/// and the Workspace's problems are marked. After DocumentHost::opened it shows nothing until it is told what to.
class DocumentEditor final : public YamlEditor {
    Q_OBJECT
public:
    explicit DocumentEditor(Workspace& workspace, QWidget* parent = nullptr);

    void showFile(std::size_t file);
    /// Empty and read-only.
    void showNothing();

    /// Bytes of one file.
    struct Part {
        std::size_t file = 0;
        std::size_t begin = 0;
        std::size_t end = 0;
    };
    const std::optional<Part>& part() const { return m_part; }
    /// The part follows edits, and stays through text that is broken for a while. Calls made while the user types
    /// are ignored, so it is safe to call on each DocumentHost::changed.
    void showPart(const Part& part);
    /// The change being announced was typed here.
    bool isTyping() const { return m_isTyping; }

private:
    void type(std::size_t offset, std::size_t length, const std::string& text);
    void follow(const Splice& splice);
    void refresh();
    void markProblems();

    Workspace& m_workspace;
    std::optional<Part> m_part;
    bool m_isTyping = false;
    /// Typing that goes on where it left off, on the same line, is one undo step.
    std::size_t m_typedUpTo = 0;
    int m_step = 0;
    bool m_endsStep = false;
};

} // namespace schedlab

#pragma once

#include "apps/jigsaw/opening.hpp"
#include "apps/ui/widgets/text_field.hpp"

#include <string>

namespace tumblegrid::jigsaw {

/// The dialogue that asks where to write a puzzle file to give away, and then writes it.
class ExportPrompt {
public:
    ExportPrompt(Shell& shell, ControlSet& controls)
        : m_shell(shell), m_controlSet(controls), m_prompt(shell, controls) {}

    /// `title` suggests the file's name. An unsolved mystery can only be passed on as one.
    void open(OpenRequest request, std::string title, bool mustBeMystery = false);
    bool isOpen() const { return m_prompt.isOpen(); }

    bool handle(const ui::Event& event) { return m_prompt.handle(event); }
    void draw(Canvas& canvas);

private:
    std::string freeName() const;
    void ask(const std::string& text);
    void write(const std::string& text);

    Shell& m_shell;
    ControlSet& m_controlSet;
    TextPrompt m_prompt;
    OpenRequest m_request;
    std::string m_title;
    bool m_mystery = false;
    bool m_mustBeMystery = false;
};

} // namespace tumblegrid::jigsaw

#pragma once

namespace schedlab {

class Shell;
class WhyPanel;

/// Adds File > Share: the explanation as Markdown, the HTML report, tables as CSV and plots as pictures.
void installShareCommands(Shell& shell, const WhyPanel& why);

} // namespace schedlab

#pragma once

namespace schedlab {

class Shell;
class WhyPanel;

/// Adds File > Share: the explanation as Markdown, the HTML report, tables as CSV and plots as pictures.
/// The Why panel must be in the shell already.
void installShareCommands(Shell& shell, const WhyPanel& why);

} // namespace schedlab

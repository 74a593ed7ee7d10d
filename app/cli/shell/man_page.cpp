#include "app/cli/shell/man_page.h"

#include "app/cli/parse.h"
#include "app/cli/shell/usage.h"
#include "base/text.h"

namespace ridgepoint::cli {
namespace {

constexpr const char* opening = R"(.TH RIDGEPOINT 1 "" "Ridgepoint )" RIDGEPOINT_VERSION R"(" "User Commands"
.nh
.ad l
.SH NAME
ridgepoint, ridgepoint\-gui, ridgepoint\-runner \- get ready for a GPU\-kernel or inference interview
.SH SYNOPSIS
\fBridgepoint\fR [\fICOMMAND\fR] [\fB\-\-json\fR]
.br
\fBridgepoint\-gui\fR [\fB\-\-page\fR \fINAME\fR] [\fB\-\-screenshot\fR \fIFILE\fR]
.SH DESCRIPTION
)";

constexpr const char* programs = R"(.PP
\fBridgepoint\-gui\fR is the window, and its \fB\-\-help\fR lists its options.
\fBridgepoint\-runner\fR runs a lab's code for the other two, and is not started by hand.
)";

constexpr const char* closing = R"(.SH EXIT STATUS
.IP 0
Done.
.IP 1
Your answer, kernel or content was judged and fell short.
.IP 2
Bad input.
.IP 3
This machine lacks something, or the store cannot be used.
.SH ENVIRONMENT
.TP
.B RIDGEPOINT_HOME
Your folder, in place of the one under FILES.
.TP
.B RIDGEPOINT_NOW
Stops the clock at a local time, such as 2027\-01\-04T09:00.
.TP
.B RIDGEPOINT_CUDA
The one CUDA 13 toolkit to use.
.TP
.B NO_COLOR
Turns colour off.
.SH FILES
.TP
.I \(ti/.local/share/ridgepoint
Your store, backups, lab files and own content. It follows XDG_DATA_HOME.
.TP
.I \(ti/.cache/ridgepoint
What can be fetched again: NVRTC and Triton. It follows XDG_CACHE_HOME.
.SH EXAMPLES
.EX
ridgepoint interview add nvidia 2027\-01\-25
ridgepoint today
ridgepoint drill
ridgepoint install\-cuda
ridgepoint lab start vector\-add
ridgepoint lab run vector\-add
.EE
.SH SEE ALSO
The manual starts at \fIshare/doc/ridgepoint/README.md\fR, under the prefix that Ridgepoint is installed in.
)";

// Roff would set these as typography, which cannot be pasted into a shell, and take a leading dot as a request.
std::string escaped(std::string text) {
    for (const auto& [plain, roff] :
         {std::pair{"\\", "\\e"}, {"-", "\\-"}, {"'", "\\(aq"}, {"~", "\\(ti"}, {"^", "\\(ha"}, {"\n.", "\n\\&."}})
        text = replaced(std::move(text), plain, roff);
    return text.starts_with('.') ? "\\&" + text : text;
}

std::string styled(const Parameter& parameter) {
    if (!isOption(parameter)) return fmt::format("\\fI{}\\fR", escaped(parameter.name));
    return fmt::format("\\fB{}\\fR{}", escaped(parameter.name),
                       parameter.use == Parameter::Use::Flag ? "" : "\\ \\fIVALUE\\fR");
}

std::string synopsis(const Command& command) {
    std::string text = fmt::format("\\fBridgepoint {}\\fR", escaped(command.name));
    for (const Parameter& parameter : command.parameters) {
        const std::string word = styled(parameter) + (parameter.use == Parameter::Use::Repeated ? "..." : "");
        text += parameter.use == Parameter::Use::Required ? " " + word : " [" + word + "]";
    }
    return text;
}

std::string entries(const std::vector<Parameter>& parameters) {
    std::string text;
    for (const Parameter& parameter : parameters)
        text += fmt::format(".TP\n{}\n{}\n", styled(parameter), escaped(parameter.help));
    return text;
}

std::string entry(const Command& command) {
    std::string text = fmt::format(".TP\n{}\n{}.\n", synopsis(command), escaped(command.help));
    if (!command.parameters.empty()) text += ".RS\n.PD 0\n" + entries(command.parameters) + ".PD\n.RE\n";
    return text;
}

}  // namespace

std::string manPage(const Commands& commands) {
    std::string page = opening + escaped(about) + "\n" + programs;
    page += ".SH OPTIONS\n" + entries(commonOptions()) + entries({versionOption()});
    page += ".SH COMMANDS\n";
    for (const Command& command : commands) page += entry(command);
    return page + closing;
}

}  // namespace ridgepoint::cli

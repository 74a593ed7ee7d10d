"""Tries an installation as its user would. CMakeLists.txt runs each class, and sets the environment."""

import os
import pty
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["BUILD_FOLDER"])
MAIN_JOB = Path(__file__).with_name("main_job.sh")


class Installed(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.scratch = Path(folder.name).resolve()
        # Naming the one component leaves the manifest of a real installation alone.
        install = [os.environ["CMAKE"], "--install", BUILD, "--prefix", "/opt/first", "--component", "Unspecified"]
        subprocess.run(install, env=os.environ | {"DESTDIR": folder.name}, check=True, stdout=subprocess.DEVNULL)
        self.prefix = (self.scratch / "opt/first").rename(self.scratch / "moved here")
        self.home = self.scratch / "home"
        self.environment = os.environ | {
            "PATH": f"{self.prefix}/bin:{os.environ['PATH']}",
            "RIDGEPOINT_HOME": str(self.home),
        }

    def output_of(self, *command, status=0, **variables):
        done = subprocess.run(
            command, env=self.environment | variables, cwd=self.scratch, capture_output=True, text=True
        )
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done.stdout + done.stderr


class Files(Installed):
    def test_the_desktop_entry_is_valid_and_names_an_installed_program_and_icon(self):
        entry = self.prefix / "share/applications/ridgepoint.desktop"
        self.assertEqual(self.output_of("desktop-file-validate", entry), "")
        keys = dict(re.findall(r"^(\w+)=(.*)", entry.read_text(), re.MULTILINE))
        self.assertTrue(os.access(self.prefix / "bin" / keys["Exec"], os.X_OK))
        self.assertTrue((self.prefix / f"share/icons/hicolor/scalable/apps/{keys['Icon']}.svg").is_file())

    def test_the_window_and_the_command_line_give_the_same_version(self):
        version = self.output_of("ridgepoint", "--version").split()[-1]
        self.assertRegex(version, r"^\d+\.\d+\.\d+$")
        self.assertEqual(self.output_of("ridgepoint-gui", "--version"), f"ridgepoint-gui {version}\n")

    def test_the_links_of_the_installed_readme_lead_to_installed_pages(self):
        manual = self.prefix / "share/doc/ridgepoint"
        links = re.findall(r"\]\((docs/[^)#]+)", (manual / "README.md").read_text())
        self.assertIn("docs/install.md", links)
        self.assertEqual([link for link in links if not (manual / link).is_file()], [])

    def test_nothing_of_the_tests_is_installed(self):
        programs = sorted(program.name for program in (self.prefix / "bin").iterdir())
        self.assertEqual(programs, ["ridgepoint", "ridgepoint-gui", "ridgepoint-runner"])
        names = {path.name for path in self.prefix.rglob("*")}
        self.assertEqual(names & {"__pycache__", "wrong", "right", "lib", "include"}, set())

    def test_nothing_leads_back_to_the_checkout_or_the_first_prefix(self):
        self.assertIn(f"{self.prefix}/share/ridgepoint", self.output_of("ridgepoint", "doctor", "content"))
        places = [bytes(place) for place in (BUILD, CHECKOUT / "data", CHECKOUT / "base", Path("/opt/first"))]
        for path in self.prefix.rglob("*"):
            self.assertFalse(path.is_symlink(), path)
            # The sanitizers keep the names of the sources for their reports.
            if path.is_file() and not (os.environ["SANITIZED"] == "1" and path.parent.name == "bin"):
                content = path.read_bytes()
                self.assertEqual([place for place in places if place in content], [], path)


class MainJob(Installed):
    def test_it_runs_and_writes_nothing_into_the_installation(self):
        before = sorted(self.prefix.rglob("*"))
        self.output_of(MAIN_JOB, "with-nvrtc")
        self.assertEqual(sorted(self.prefix.rglob("*")), before)


class Offline(Installed):
    def test_the_labs_say_what_they_need(self):
        cut_off = ["unshare", "--map-current-user", "--net"]
        if subprocess.run([*cut_off, "true"]).returncode != 0:
            print("This machine grants no network namespace, so only NVRTC is taken away.")
            cut_off = []
        self.output_of(*cut_off, MAIN_JOB, "without-nvrtc", RIDGEPOINT_CUDA=str(self.scratch / "no-toolkit"))


class ManPage(Installed):
    def man(self, name):
        return self.output_of("man", "--warnings", "-M", self.prefix / "share/man", name, MANWIDTH="1000")

    def commands_in_help(self, *group):
        """By the parser's own account, each with its options."""
        options, _, commands = self.output_of("ridgepoint", *group, "--help").partition("\nSubcommands:\n")
        if group:
            yield " ".join(group), set(re.findall(r"^  (--[a-z][\w-]*)", options, re.MULTILINE))
        for name in re.findall(r"^  ([a-z][\w-]*)", commands, re.MULTILINE):
            yield from self.commands_in_help(*group, name)

    def test_every_command_has_an_entry_with_its_options(self):
        page = self.man("ridgepoint")
        self.assertNotIn("warning", page.partition("NAME")[0] + page.partition("SEE ALSO")[2])
        commands = dict(self.commands_in_help())
        self.assertEqual(commands["hours"], {"--on"})
        self.assertIn("lab run", commands)
        entries = page.partition("\nCOMMANDS\n")[2]
        for command, options in commands.items():
            synopsis = re.search(rf"^ +ridgepoint {command}( [^a-z].*)?$", entries, re.MULTILINE)
            self.assertIsNotNone(synopsis, command)
            self.assertEqual(set(re.findall(r"--[\w-]+", synopsis[0])), options, command)

    def test_the_other_programs_lead_to_the_same_page(self):
        for program in ("ridgepoint-gui", "ridgepoint-runner"):
            self.assertEqual(self.man(program), self.man("ridgepoint"))


class Completion(Installed):
    TYPED_AND_COMPLETED = {
        "interv": "interview",
        "lab diag": "lab diagnose",
        "--json lab start vector-a": "--json lab start vector-add",
        "lab run vector-add --back": "lab run vector-add --backend",
        "lab run --backend sim vector-a": "lab run --backend sim vector-add",
        "lab run --watch vector-a": "lab run --watch vector-add",
        "lab run vector-add my_ker": "lab run vector-add my_kernel.cu",
        "interview add jane": "interview add jane-street",
        "interview add nvidia 2027-01-25 --track dev": "interview add nvidia 2027-01-25 --track devtech",
        "calc occupancy --gpu rtx40": "calc occupancy --gpu rtx4090",
        "calc occupancy --gpu=rtx40": "calc occupancy --gpu=rtx4090",
        "drill --drill achieved-band": "drill --drill achieved-bandwidth",
        "placement skip kv-cache roofl": "placement skip kv-cache roofline",
        "today interv": "today interv",
    }

    def check_typing_in(self, shell, set_up):
        """Types each line and a tab at a terminal, then turns the line into an echo of itself."""
        (self.scratch / "my_kernel.cu").touch()
        lines = {f"ridgepoint {typed}": f"ridgepoint {whole}" for typed, whole in self.TYPED_AND_COMPLETED.items()}
        lines[r"~/moved\ here/bin/ridgepoint interv"] = f"{self.prefix}/bin/ridgepoint interview"
        keys = "".join(f"{typed}\t\x01echo >>lines \n" for typed in lines)
        keyboard, terminal = pty.openpty()
        self.addCleanup(os.close, keyboard)
        environment = {name: value for name, value in self.environment.items() if not name.startswith("XDG_")}
        environment |= {"HOME": str(self.scratch), "TERM": "xterm", "SHARE": str(self.prefix / "share")}
        streams = {"stdin": terminal, "stdout": terminal, "stderr": terminal}
        with subprocess.Popen(["setsid", "--ctty", "--wait", *shell], env=environment, cwd=self.scratch, **streams):
            os.close(terminal)
            screen = os.read(keyboard, 1)
            os.write(keyboard, f"{set_up}\n{keys}exit\n".encode())
            screen += read_until_closed(keyboard)
        self.assertEqual((self.scratch / "lines").read_text().splitlines(), list(lines.values()), screen)
        self.assertFalse(self.home.exists())

    def test_bash(self):
        self.check_typing_in(["bash", "--norc"], 'source "$SHARE/bash-completion/completions/ridgepoint"')

    def test_zsh_with_the_installed_file(self):
        set_up = 'bindkey -e; fpath=("$SHARE/zsh/site-functions" $fpath); autoload compinit; compinit -uD'
        self.check_typing_in(["zsh", "--no-rcs"], set_up)

    def test_zsh_with_the_printed_script(self):
        set_up = "bindkey -e; autoload compinit; compinit -uD; source <(ridgepoint completion zsh)"
        self.check_typing_in(["zsh", "--no-rcs"], set_up)

    def test_fish(self):
        self.check_typing_in(["fish", "--no-config"], 'source "$SHARE/fish/vendor_completions.d/ridgepoint.fish"')

    def test_a_group_offers_all_its_commands(self):
        offered = self.output_of("ridgepoint", "completion", "words", "--", "interview", "")
        self.assertLessEqual({"add", "list", "move", "remove"}, {line.split("\t")[0] for line in offered.splitlines()})

    def test_the_store_is_never_opened(self):
        self.home.mkdir()
        (self.home / "ridgepoint.db").write_text("not a store")
        self.assertIn("nvidia\t", self.output_of("ridgepoint", "completion", "words", "--", "ready", "nv"))
        self.assertEqual((self.home / "ridgepoint.db").read_text(), "not a store")
        self.assertLessEqual({path.name for path in self.home.iterdir()}, {"ridgepoint.db", "cache"})


def read_until_closed(keyboard):
    screen = b""
    try:
        while more := os.read(keyboard, 4096):
            screen += more
    except OSError:  # how Linux says that the other side has gone
        pass
    return screen


if __name__ == "__main__":
    unittest.main()

"""Holds the README and docs/ to the product. Usage: manual_test.py RIDGEPOINT"""

import os
import re
import subprocess
import sys
import tempfile
import unittest
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SOURCE_FOLDERS = (
    "app base benchmarks cards cmake curriculum data docs drills explainers labs packaging scripts tests .ci"
)
CONTENT = ROOT / "docs/content.md"
FENCE = re.compile(r"^```\w*\n(.*?)^```$", re.DOTALL | re.MULTILINE)
FLAG = re.compile(r"(?<![\w-])--[a-z][a-z-]*")


def prose_of(page):
    return FENCE.sub("", page.read_text())


def spans_in(text):
    return [" ".join(span.split()) for span in re.findall(r"`([^`]+)`", text)]


def code_of(page):
    """Its inline code, and each line of its blocks without the comment."""
    lines = "".join(FENCE.findall(page.read_text())).replace("\\\n", " ").splitlines()
    return spans_in(prose_of(page)) + [line.partition("#")[0].strip() for line in lines]


def links_of(page):
    return re.findall(r"\]\((?!https?:)([^)]+)\)", re.sub(r"`[^`]+`", "", prose_of(page)))


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return [re.sub(r"\(.*?\.md.*?\)|[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def run(program, *words):
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "RIDGEPOINT_HOME": home}
        return subprocess.run([PROGRAMS / program, *words], env=environment, capture_output=True, text=True)


@cache
def help_of(command):
    """`command` is the words that name it, such as ("ridgepoint", "lab", "run")."""
    result = run(*command, "--help")
    if result.returncode != 0:
        raise AssertionError(f"{' '.join(command)} --help: {result.stderr}")
    return result.stdout


def subcommands_of(command):
    return re.findall(r"^  ([a-z][a-z-]*)", help_of(command).partition("Subcommands:")[2], re.MULTILINE)


def commands_under(command):
    return [command, *(each for word in subcommands_of(command) for each in commands_under((*command, word)))]


def flags_of(command):
    return {"--json", *FLAG.findall(help_of(command))}


def command_lines_of(page):
    """As lists of words. Tables and prose leave out the program's name."""
    lines = [code.split() for code in code_of(page) if code]
    named = [words for words in lines if words[0] in ("ridgepoint", "ridgepoint-gui")]
    return named + [["ridgepoint", *words] for words in lines if words[0] in subcommands_of(("ridgepoint",))]


def command_in(words):
    """It ends in a word that names no command, if such a word stands where a command should."""
    command = (words[0],)
    for word in words[1:]:
        if command not in COMMANDS or not subcommands_of(command) or not re.fullmatch(r"[a-z][a-z-]*", word):
            break
        command += (word,)
    return command


def reachable(arrows):
    """For each library, all those that its arrows lead to."""

    def beneath(library):
        return {each for used in arrows.get(library, []) for each in {used, *beneath(used)}}

    return {library: beneath(library) for library in arrows if arrows[library]}


class Manual(unittest.TestCase):
    def test_every_link_and_anchor_exists(self):
        for page in PAGES:
            for link in links_of(page):
                with self.subTest(page=page.name, link=link):
                    path, _, anchor = link.partition("#")
                    target = page.parent / path if path else page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors_of(target))

    def test_the_readme_lists_every_page_and_every_picture_is_used(self):
        self.assertEqual({f"docs/{page.name}" for page in PAGES[1:]} - set(links_of(PAGES[0])), set())
        linked = {page.parent / link for page in PAGES for link in links_of(page)}
        self.assertEqual(set((ROOT / "docs/images").iterdir()) - linked, set())

    def test_every_path_in_the_checkout_exists(self):
        for page in PAGES:
            for word in " ".join(code_of(page)).split():
                # Capitals mark a placeholder, as in labs/ID.cu.
                if re.fullmatch(r"[a-z.]+/[a-z0-9_./-]+", word) and word.split("/")[0] in SOURCE_FOLDERS.split():
                    with self.subTest(page=page.name, path=word):
                        self.assertTrue((ROOT / word).exists())

    def test_every_command_shown_exists_with_its_flags(self):
        for page in PAGES:
            for words in command_lines_of(page):
                with self.subTest(page=page.name, line=" ".join(words)):
                    command = command_in(words)
                    self.assertTrue(command in COMMANDS)
                    self.assertEqual(set(FLAG.findall(" ".join(words))) - flags_of(command), set())

    def test_every_flag_named_alone_belongs_to_some_command(self):
        ours = {flag for command in COMMANDS for flag in flags_of(command)}
        for page in PAGES:
            of_other_programs = set(FLAG.findall("".join(FENCE.findall(page.read_text()))))
            alone = {span for span in spans_in(prose_of(page)) if FLAG.fullmatch(span)}
            with self.subTest(page=page.name):
                self.assertEqual(alone - ours - of_other_programs, set())

    def test_the_command_line_page_lists_every_command_and_no_other(self):
        page = ROOT / "docs/cli.md"
        listed = {command_in(words) for words in command_lines_of(page)}
        self.assertEqual({command for command in COMMANDS if not subcommands_of(command)} - listed, set())
        rows = "".join(re.findall(r"^\| command \|.*?\n\n", page.read_text(), re.DOTALL | re.MULTILINE))
        first_cells = " ".join(re.findall(r"^\| (.*?) \| ", rows, re.MULTILINE))
        in_tables = {command_in(["ridgepoint", *span.split()]) for span in spans_in(first_cells)}
        self.assertTrue(in_tables)
        self.assertEqual(in_tables - COMMANDS, set())

    def test_the_examples_of_content_pass_the_check(self):
        examples = re.findall(
            r"^```\w+\n(?:#|<!--) (\S+).*?\n(.*?)^```$", CONTENT.read_text(), re.DOTALL | re.MULTILINE
        )
        self.assertTrue(examples)
        with tempfile.TemporaryDirectory() as folder:
            for name, text in examples:
                file = Path(folder, name)
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_text(text)
            result = run("ridgepoint", "content", "check", folder)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)

    def test_the_diagram_has_the_arrows_that_the_libraries_declare(self):
        declared = [line.split() for line in (PROGRAMS.parent / "layers.txt").read_text().splitlines() if line]
        drawn = {}
        for users, used in re.findall(r"^ +(.+) --> (.+)$", (ROOT / "docs/architecture.md").read_text(), re.MULTILINE):
            for user in users.split(" & "):
                drawn.setdefault(user, []).extend(used.split(" & "))
        self.assertEqual(reachable(drawn), reachable({folders[0]: folders[1:] for folders in declared}))


if __name__ == "__main__":
    PROGRAMS = Path(sys.argv.pop(1)).resolve().parent
    COMMANDS = {*commands_under(("ridgepoint",)), ("ridgepoint-gui",)}
    unittest.main()

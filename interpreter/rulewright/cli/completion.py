"""Teaches the user's shell to complete commands. Click writes the script, and this puts it where the shell reads it."""

import codecs
import subprocess
from pathlib import Path

import click
import shellingham
from click.shell_completion import get_completion_class

from rulewright.packs.files import write_text

_PROGRAM = "rulewright"


def script() -> str:
    return _script_for(_current_shell())


def installed() -> str:
    return f"Wrote {install(_current_shell())}. It takes effect in a new terminal."


def _script_for(shell: str) -> str:
    completer = get_completion_class("powershell" if shell == "pwsh" else shell)
    if completer is None:
        raise click.ClickException(f"There is completion for bash, zsh, fish and PowerShell, but not for {shell}.")
    return completer(click.Command(_PROGRAM), {}, _PROGRAM, "_RULEWRIGHT_COMPLETE").source()


def _current_shell() -> str:
    try:
        return str(shellingham.detect_shell()[0])
    except shellingham.ShellDetectionFailure:
        raise click.ClickException("It is not clear which shell this is.") from None


def install(shell: str) -> Path:
    """Gives where the script went. To do it again changes nothing."""
    text, home = _script_for(shell), Path.home()
    try:
        if shell == "fish":
            path = home / ".config" / "fish" / "completions" / f"{_PROGRAM}.fish"
        elif shell == "bash":
            path = home / ".bash_completions" / f"{_PROGRAM}.sh"
            _add_line(home / ".bashrc", f"source ~/.bash_completions/{path.name}")
        elif shell == "zsh":
            path = home / ".zfunc" / f"_{_PROGRAM}"
            _add_line(home / ".zshrc", "fpath+=~/.zfunc; autoload -Uz compinit; compinit")
        else:
            asking = [shell, "-NoProfile", "-Command", "[Console]::OutputEncoding = [Text.Encoding]::UTF8; $PROFILE"]
            profile = Path(subprocess.check_output(asking, encoding="utf-8-sig").strip())
            path = profile.with_name(f"{_PROGRAM}.ps1")
            _add_line(profile, f'. "$PSScriptRoot/{path.name}"')
    except (OSError, subprocess.CalledProcessError) as error:
        raise click.ClickException(f"Completion cannot be installed: {error}") from None
    write_text(path, text, make_folders=True)
    return path


def _add_line(profile: Path, line: str) -> None:
    """The rest of the user's file stays as it is, byte for byte."""
    profile.parent.mkdir(parents=True, exist_ok=True)
    with profile.open("a+b") as file:
        file.seek(0)
        held = file.read()
        encoding = "utf-16-le" if held.startswith(codecs.BOM_UTF16_LE) else "utf-8"  # as Windows PowerShell writes
        if line.encode(encoding) not in held:
            file.write(f"\n{line}\n".encode(encoding))

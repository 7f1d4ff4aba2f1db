"""What to say when an adapter's library is not installed."""


def missing_extra(extra: str, error: ModuleNotFoundError) -> ModuleNotFoundError:
    message = (
        f"This adapter needs `{error.name}`, which is not installed. "
        f'In your clone of Rulewright, run: pip install ".[{extra}]"'
    )
    return ModuleNotFoundError(message, name=error.name)

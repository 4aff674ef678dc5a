"""Hooks a program's functions without importing any of it, so that it starts as it always does."""

import sys

_waiting = {}


def tap(module, name, around):
    """Route calls to `name` through `around(original, *arguments)`, once `module` is loaded."""
    if module in sys.modules:
        _wrap(sys.modules[module], name, around)
    else:
        _waiting.setdefault(module, []).append((name, around))


def after(module, name, listener):
    """Call `listener` with the same arguments, each time that `name` returns."""

    def around(original, *arguments, **options):
        result = original(*arguments, **options)
        listener(*arguments)
        return result

    tap(module, name, around)


def _wrap(owner, name, around):
    *path, name = name.split(".")
    for part in path:
        owner = getattr(owner, part)
    original = getattr(owner, name)
    setattr(owner, name, lambda *arguments, **options: around(original, *arguments, **options))


class _Finder:
    @staticmethod
    def find_spec(name, path, target=None):
        if name not in _waiting:
            return None
        taps = _waiting.pop(name)
        spec = next(filter(None, (each.find_spec(name, path) for each in sys.meta_path)))
        execute = spec.loader.exec_module

        def execute_and_tap(module):
            execute(module)
            for each in taps:
                _wrap(module, *each)

        spec.loader.exec_module = execute_and_tap
        return spec


sys.meta_path.insert(0, _Finder)

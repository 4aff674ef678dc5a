"""The fixture that opens a release's files. Each test module names its `RELEASE` and `TABLES`."""

import shutil

import pytest


@pytest.fixture
def upgraded(build, tmp_path, request):
    """Return a function that starts a booth on a copy of a folder, minus any named files."""

    def start(name, *lost):
        shutil.copytree(request.module.RELEASE / name, tmp_path, dirs_exist_ok=True)
        for file in lost:
            (tmp_path / file).unlink()
        return build(folder=tmp_path, **request.module.TABLES)

    return start

import pytest


@pytest.fixture(scope="session", autouse=True)
def home(tmp_path_factory):
    """Keeps the Morris tables that the tests make out of the user's folders."""
    with pytest.MonkeyPatch.context() as patch:
        folder = tmp_path_factory.mktemp("home")
        patch.setenv("BOARDGAMES_HOME", str(folder))
        yield folder

import pytest

from collectors.analysis.folder_variables import with_folders


@pytest.mark.parametrize(
    ("written", "filled"),
    [
        ("${CLAUDE_PLUGIN_ROOT}/a $CURSOR_PLUGIN_ROOT/b ${extensionPath}${/}c", "/plugin/a /plugin/b /plugin/c"),
        ("%GEMINI_PROJECT_DIR%/a $env:CLAUDE_PROJECT_DIR/b ${workspaceFolder}/c", "/project/a /project/b /project/c"),
        ("${userHome}/a ${env:HOME}/b", "/home/a /home/b"),
        ("$HOMEBREW_PREFIX/a ${OTHER} 100%", "$HOMEBREW_PREFIX/a ${OTHER} 100%"),
    ],
)
def test_each_spelling_is_filled_in(written, filled):
    assert with_folders(written, home="/home", project="/project", plugin="/plugin") == filled


def test_a_folder_that_is_not_known_keeps_its_variable():
    assert with_folders("${PLUGIN_ROOT}/a", project="/project") == "${PLUGIN_ROOT}/a"

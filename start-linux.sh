#!/bin/sh
# Finds Python 3.11 or later, or offers to fetch one into this folder, and hands over to run.py.
here=$(cd "$(dirname "$0")" && pwd) || exit 2

find_python() {
    for python in "$here/.venv/bin/python" "$here"/.python/cpython-*/bin/python3 \
        python3 python3.14 python3.13 python3.12 python3.11 /opt/homebrew/bin/python3 /usr/local/bin/python3; do
        # Without pyvenv.cfg the environment must be made anew, which its own Python cannot do.
        [ "$python" = "$here/.venv/bin/python" ] && [ ! -f "$here/.venv/pyvenv.cfg" ] && continue
        # The python3 that comes with macOS is too old, and running it offers to install Xcode.
        [ -d /System/Library ] && [ "$(command -v "$python")" = /usr/bin/python3 ] && continue
        "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && return
    done
    return 1
}

fetch_python() {
    echo "tts-bridge needs Python 3.11 or later. Download it into this folder, with uv from astral.sh?"
    echo "Python 3.11 이상이 필요합니다. astral.sh의 uv로 이 폴더에 내려받을까요?"
    printf '[y/n] '
    read -r answer
    case $answer in [yY]* | ㅛ) ;; *) return 1 ;; esac
    installer=https://astral.sh/uv/install.sh
    { curl -LsSf "$installer" || wget -qO- "$installer"; } | UV_UNMANAGED_INSTALL="$here/.python" sh &&
        "$here/.python/uv" python install --no-bin --install-dir "$here/.python" 3.13
}

# A double click may give no terminal, and the bridge needs a window that can be read and closed.
if [ $# = 0 ] && [ ! -t 0 ] && [ ! -t 1 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
    for terminal in "x-terminal-emulator -e" "konsole -e" "gnome-terminal --" "ptyxis --" "xterm -e"; do
        command -v "${terminal% *}" >/dev/null && exec $terminal sh "$here/start-linux.sh"
    done
fi

if find_python || { fetch_python && find_python; }; then
    "$python" "$here/run.py" "$@"
    status=$?
else
    echo "Install Python from https://www.python.org/downloads/ and start this again."
    echo "https://www.python.org/downloads/ 에서 Python을 설치한 뒤 다시 실행하세요."
    status=2
fi
if [ $status != 0 ] && [ $# = 0 ] && [ -t 0 ]; then
    printf 'Press Enter to close. / Enter를 누르면 닫힙니다. '
    read -r answer
fi
exit $status

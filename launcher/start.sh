#!/bin/sh
# Get micromamba and a small Python on Linux or macOS, then hand over to launcher.py. "Start on Windows.cmd" does the same.
set -eu
home=${SUMPTIDE_HOME:-$HOME/.local/share/sumptide}
address=${SUMPTIDE_MICROMAMBA_URL:-https://github.com/mamba-org/micromamba-releases/releases/latest/download}

stop() {
  printf '\n%s\n' "$1" >&2
  if [ -t 0 ]; then printf 'Press Enter to close this window.' >&2 && read -r _; fi
  exit 1
}

# Ubuntu comes with wget and sha256sum, and a Mac with curl and shasum.
fetch() {
  if command -v curl >/dev/null; then curl -fsSL --connect-timeout 20 --speed-limit 1 --speed-time "${SUMPTIDE_PATIENCE:-30}" "$1"
  else wget -q --tries 1 --timeout "${SUMPTIDE_PATIENCE:-30}" -O - "$1"; fi
}
digest() { if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi; }

download() {
  case "$(uname -sm)" in
    "Linux x86_64") file=micromamba-linux-64 ;;
    "Linux aarch64") file=micromamba-linux-aarch64 ;;
    "Darwin x86_64") file=micromamba-osx-64 ;;
    "Darwin arm64") file=micromamba-osx-arm64 ;;
    *) stop "This launcher cannot run on $(uname -sm). See docs/install.md for other ways to install Sumptide." ;;
  esac
  for attempt in 1 2 3; do
    echo "Downloading micromamba, which installs the rest (try $attempt of 3)..."
    wanted=$(fetch "$address/$file.sha256") && fetch "$address/$file" >"$1" || continue
    if [ "$(digest <"$1" | cut -c1-64)" = "$(echo "$wanted" | cut -c1-64)" ]; then return; fi
  done
  rm -f "$1"
  stop "The download failed or was damaged. Check your internet connection, and start Sumptide again."
}

case $home in *\'*) stop "Python cannot be installed in a folder with an apostrophe in its path. Set SUMPTIDE_HOME to another." ;; esac
mkdir -p "$home"
if [ ! -x "$home/micromamba" ]; then
  part=$home/micromamba.$$
  if found=$(command -v micromamba); then cp "$found" "$part"; else download "$part"; fi
  chmod +x "$part"
  mv "$part" "$home/micromamba"
fi
if [ ! -e "$home/starter/ready" ]; then
  echo "Getting Python..."
  rm -rf "$home/starter"
  HOME=$home/downloads "$home/micromamba" create --quiet --yes --root-prefix "$home/downloads" --prefix "$home/starter" \
    --override-channels --channel conda-forge python=3.13 filelock menuinst=2 platformdirs </dev/null ||
    stop "Python could not be fetched. Check your internet connection, and start Sumptide again."
  : >"$home/starter/ready"
fi
exec "$home/starter/bin/python" -I "$(dirname "$0")/launcher.py" "$@"

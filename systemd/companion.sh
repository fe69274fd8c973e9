#!/bin/bash
# Installed as `companion`: runs a command against the service's own config and games.
set -euo pipefail

((EUID == 0)) || exec sudo "$0" "$@"

export COMPANION_CONFIG=/etc/table-companion/config.toml
export COMPANION_DATA_DIR=/var/lib/table-companion
exec setpriv --reuid table-companion --regid table-companion --init-groups \
    /opt/table-companion/current/bin/companion "$@"

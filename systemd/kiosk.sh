#!/bin/sh
# The `kiosk` command of an installed booth.
#
# Under sudo it runs as the service's user, so that `doctor` checks that user's permissions and
# nothing in the state directory comes to belong to root. It keeps root's access to files, so
# that `stats` can still export to any folder. `web` runs as the web process's user, without that.
set -- /opt/red-blue-roll/current/bin/kiosk "$@"
if [ "$(id -u)" -eq 0 ] && [ "${2:-}" = web ]; then
  umask 007
  set -- setpriv --reuid red-blue-roll-web --regid red-blue-roll --clear-groups "$@"
elif [ "$(id -u)" -eq 0 ]; then
  set -- setpriv --reuid red-blue-roll --regid red-blue-roll --init-groups \
    --inh-caps +dac_override --ambient-caps +dac_override "$@"
fi
exec "$@"

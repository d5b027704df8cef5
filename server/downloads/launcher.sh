#!/bin/sh
here=$(cd "$(dirname "$0")" && pwd)
# A Mac marks every downloaded file, and would otherwise ask about each library in turn.
[ "$(uname)" = Darwin ] && xattr -dr com.apple.quarantine "$here/python" 2>/dev/null
exec "$here/python/bin/python3" -I -m spacequest "$@"

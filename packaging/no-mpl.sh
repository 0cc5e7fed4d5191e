#!/usr/bin/env bash
# Usage: no-mpl.sh PROGRAM...
# Fails if a program holds faer's singular value decomposition, which is under the Mozilla Public Licence.
# Even a stripped program names the source files of its code, for the messages of its assertions.
set -euo pipefail
for program; do
  holds() { LC_ALL=C grep -qaE "faer-[0-9.]+/src/$1/" "$program"; }
  holds linalg/matmul || { echo "$program names none of faer's files, so this check cannot tell what it holds" >&2; exit 1; }
  ! holds linalg/svd || { echo "$program holds faer's SVD, which is under the MPL" >&2; exit 1; }
done

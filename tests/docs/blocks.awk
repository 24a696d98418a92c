# Splits a Markdown page into its sh blocks. The block whose fence is on line
# N goes to DIR/N.sh and the comments right above it to DIR/N.notes, where DIR
# is the variable dir. Each N is printed.
# SPDX-License-Identifier: LGPL-2.1-or-later

fenced && /^ *```$/ {
    fenced = 0
    if (script)
        close(script)
    script = ""
    next
}

fenced {
    if (script)
        print substr($0, indent + 1) >script
    next
}

/^ *```(sh|bash|shell)$/ {
    indent = index($0, "`") - 1
    script = dir "/" NR ".sh"
    file = dir "/" NR ".notes"
    printf "%s", notes >file
    close(file)
    print NR
}

/^ *```/ { fenced = 1 }

/^ *<!-- .* -->$/ {
    sub(/^ *<!-- /, "")
    sub(/ -->$/, "")
    notes = notes $0 "\n"
    next
}

{ notes = "" }

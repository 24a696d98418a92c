# Names each function of an effect whose textures OBS's Metal renderer would mix up.
# SPDX-License-Identifier: LGPL-2.1-or-later
#
# libobs writes a shader from the top down: a function's own textures, then each
# callee's. Metal declares arguments in that order, and passes them by first use.

function add(list, word) {
    return index(list " ", " " word " ") ? list : list " " word
}

function add_all(list, more,    words, count, i) {
    count = split(more, words)
    for (i = 1; i <= count; i++)
        list = add(list, words[i])
    return list
}

function check(name, declared,    words, count, i, order) {
    count = split(declared, words)
    for (i = 1; i <= count; i++)
        if (index(used[name] " ", " " words[i] " "))
            order = order " " words[i]
    if (order != used[name]) {
        print name " takes" order ", but gets" used[name]
        failed = 1
    }
    count = split(callees[name], words)
    for (i = 1; i <= count; i++)
        check(words[i], declared)
}

{
    sub(/\/\/.*/, "")
    line = $0
    gsub(/[^A-Za-z0-9_]+/, " ")
}

$1 == "uniform" && $2 == "texture2d" { is_texture[$3] = 1 }
$1 == "pixel_shader" { check($2, written[$2]); shaders++ }
line ~ /^[A-Za-z0-9]+ [a-z0-9_]+\(/ { name = $2; next }

line == "}" && name {
    count = split(callees[name], words)
    for (i = 1; i <= count; i++)
        written[name] = add_all(written[name], written[words[i]])
    is_function[name] = 1
    name = ""
}

name {
    for (i = 1; i <= NF; i++) {
        if ($i in is_texture) {
            written[name] = add(written[name], $i)
            used[name] = add(used[name], $i)
        } else if ($i in is_function) {
            callees[name] = add(callees[name], $i)
            used[name] = add_all(used[name], used[$i])
        }
    }
}

END { exit failed || !shaders }

#!/usr/bin/env bats
# shellcheck disable=SC2154 # bats sets $stderr
# Also run under sanitizers.
load common

FORMS=$ROOT/tests/forms

# drafts SAMPLE FILTER
drafts() {
    printf '%b' "$1" >sample.in
    "$MB" describe sample.in >draft.json
    json_holds "$2" draft.json
}

@test "for each form, the draft differs from the description only in bounds and names" {
    local shape='def named: [.[]? | gsub("\\b(?!rows|cols|start_|goal_)\\w+"; "n")];
        [.mazes, (.header | named), (.footer | named), .counted_from, .cells, .border, has("values"),
         (.counts // {} | keys), (.numbers // {} | length)]'
    for form in regions monsters tomatoes tempter turns reach downhill keys; do
        "$MB" describe "$FORMS/$form"/sample*.in >draft.json
        equal "$(jq -cS "$shape" draft.json)" "$(jq -cS "$shape" "$FORMS/$form/problem.json")"
        "$MB" show --problem draft.json "$FORMS/$form/sample.in"
    done
}

@test "it assumes no more than the samples show, and lists what to check" {
    printf '3 3\nS.#\n...\n#.#\n' >square.in
    run -0 --separate-stderr "$MB" describe square.in
    json_holds '.sides == [3, 3] and .mazes == "one" and .counts == {S: [1, 1]} and .answer == null' <<<"$output"
    contains "$stderr" "greatest side"
    contains "$stderr" "every sample is square"
    printf '2 4\n....\n.#..\n' >wide.in
    run -0 --separate-stderr "$MB" describe square.in wide.in
    json_holds '.sides == [2, 4] and .counts == {S: [0, 1]}' <<<"$output"
    [[ $stderr != *square* ]]
}

@test "it finds each framing, header and kind of cell" {
    drafts '2 3\n...\n.#.\n1 2\n..\n' '.mazes == "until-end"'
    drafts '1\n2 3\n...\n.#.\n' '.mazes == "counted" and .header == ["rows cols"]'
    drafts '2\n1 2\n3 4\n0\n' '.mazes == "until-zero" and .header == ["side"] and .values == [1, 4]'
    drafts '2\n3\n011\n110\n' '.header == ["rows", "cols"] and (.cells | keys) == ["0", "1"]'
    drafts '123\n456\n789\n' '.header == [] and (.cells | length) == 9'
    drafts '2 3\nS . .\n# # .\n' '.spaced'
    drafts '7 2 3\n\\./\n/.\\\n' '.header == ["a rows cols"] and .cells["\\"] == "open"'
}

@test "a sample gives the same draft however it was saved" {
    local sample=$FORMS/turns/sample.in
    "$MB" describe "$sample" >clean
    sed 's/$/ \r/' "$sample" >windows
    iconv -t UTF-16 "$sample" >wide
    { printf 'Sample Input\n\n' && sed 's/^/\t/; G' "$sample"; } >pasted
    for file in windows wide pasted; do
        equal "$("$MB" describe $file)" "$(cat clean)"
    done
    equal "$("$MB" describe <"$sample")" "$(cat clean)"
}

@test "a file with no grid in it is refused" {
    for text in '' 'Hello, world\n' '5\n1 2 3 4 5\n' '3\n1 2\n3 4\n5 6\n' '3 3\n...\n..\n...\n' '42\n'; do
        printf '%b' "$text" >sample.in
        refuses "sample.in: found no grid" "$MB" describe sample.in
    done
    refuses "absent.in: cannot open" "$MB" describe absent.in
    refuses "its layout differs from" "$MB" describe "$FORMS/turns/sample.in" "$FORMS/keys/sample.in"
}

@test "a shape that no description can express is named" {
    unsupported() {
        printf '%b' "$2" >sample.in
        refuses "is not supported: $1" "$MB" describe sample.in
    }
    unsupported 'a second grid' '2 3\n7 8 9\n6 2 3\n1 0 0\n0 0 1\n'
    unsupported 'a second grid' '2 4\n..#.\n#...\n.##.\n....\n'
    unsupported 'a list of queries' '3 3\n.*.\n*..\n..*\n1 1 2 2\n1 2 3 3\n'
    unsupported 'a list of queries' '2 2\n.*\n*.\n2\n1 1\n2 2\n'
    unsupported 'a line of commands' '2 3\n.#.\n...\nLRU\n'
    unsupported 'a line of commands' '#@.\n#.O\n###\n\n<>^v<>\n'
    unsupported 'a last line that marks the end' '2 2\n.#\n..\n-1 -1\n'
    unsupported 'a last line that marks the end' '2 2\n.#\n..\n1 2\n..\nEND\n'
    unsupported 'a JSON array' '[[1,2],\n [3,4]]\n'
    drafts '3 2\n.#.\n...\n#..\n' '.header == ["side a"]'
    drafts '2 3\n.#.\n...\n1 1\n2 3\n' '.footer == ["start_row start_col", "goal_row goal_col"]'
}

@test "it reads a fenced sample and a bare oblong, and lists the promises that it cannot see" {
    # shellcheck disable=SC2016 # a fence
    drafts '```\n2 3\n.#.\n...\n```\n' '.header == ["rows cols"] and .draft'
    drafts '..#.\n#...\n' '.header == [] and .rows == [2, 2] and .cols == [4, 4]'
    run -0 "$MB" describe sample.in
    for key in start connected counts draft; do contains "$output" "  \"$key\": "; done
}

@test "a sample with an answer is named by its path from the draft" {
    mkdir given drafts
    printf '2 3\n.#.\n...\n' | tee given/1.in >given/2.in
    echo 1 >given/1.out
    "$MB" describe given/*.in >drafts/mine.json
    json_holds '.samples == ["../given/1.in"]' drafts/mine.json
}

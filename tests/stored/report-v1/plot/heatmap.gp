# Each entrant against the fastest on each family. The shade is logarithmic, and every cell carries
# its figure.
larger(a, b) = a > b ? a : b
left = 8 * panel_width + 30
row_height = 32
# Names too long to head a column are listed above the map, by number.
numbered = name_width > 14
characters = numbered ? 0 : name_width
do for [i = 1:solvers * panels] { characters = larger(characters, strlen(Text[i])) }
column_width = larger(8 * characters + 8, ((exists('phone') ? 380 : 720) - left) / solvers)
top = 92 + (numbered ? 20 * solvers : 0)
width = larger(left + solvers * column_width + 16, 8 * name_width + 70)
height = top + panels * row_height + 16
load 'style.gp'

darkest = 4
do for [p = 1:panels] { darkest = larger(darkest, Highest[p]) }
set palette defined (0 '#fffbe6', 1 '#fde4a0', 2 '#f9bf6b', 3 '#ee9351')
set cbrange [0 : log(darkest)]
unset colorbox
unset tics
unset border
set lmargin at screen across(left)
set rmargin at screen across(left + solvers * column_width)
set tmargin at screen down(top)
set bmargin at screen down(height - 16)
set xrange [0.5 : solvers + 0.5]
set yrange [panels + 0.5 : 0.5]
set style fill solid 1 noborder

do for [s = 1:solvers] {
    if (numbered) {
        set label sprintf('%d: ', s) . Name[s] at screen across(16), screen down(52 + 20 * s) \
            textcolor rgb ink
    }
    set label (numbered ? sprintf('%d', s) : Name[s]) at first s, screen down(top - 14) center \
        textcolor rgb ink
}
do for [p = 1:panels] {
    set label Panel[p] at screen across(left - 10), first p right textcolor rgb ink
    do for [s = 1:solvers] {
        set label label_of(p, s) at first s, first p center front textcolor rgb ink
    }
}
plot $data using 2:1:(0.485):(0.46):(log($4)) with boxxyerror fillcolor palette
